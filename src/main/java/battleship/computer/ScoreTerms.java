package battleship.computer;

import battleship.computer.odds.CandidatePlace;
import battleship.computer.odds.Candidates;

/** The terms that {@link Scoring} weighs, as arrays by cell. */
final class ScoreTerms {
    /** A ship less likely than this to be still unhit does not steer the search. */
    private static final double MIN_UNHIT_CHANCE = 0.02;

    private final Candidates candidates;
    private final double[] chances;
    private final int soughtLength;

    /** {@code chances} are by place id. */
    ScoreTerms(Candidates candidates, double[] chances) {
        this.candidates = candidates;
        this.chances = chances;
        soughtLength = shortestUnhitLength();
    }

    /** The length of the shortest unhit ship, which will take longest to find. No plan finds a one-cell ship sooner. */
    private int shortestUnhitLength() {
        int shortest = Candidates.LENGTHS - 1;
        for (int length : candidates.lengths()) {
            double unhit = 0;
            for (CandidatePlace place : candidates.unhit(length)) {
                unhit += chances[place.id()];
            }
            shortest = length > 1 && unhit > MIN_UNHIT_CHANCE ? length : shortest;
        }
        return shortest;
    }

    /** The chance of hitting a ship that has been hit before. */
    double[] chase() {
        double[] chase = blank();
        for (CandidatePlace place : candidates.wounded()) {
            place.addTo(chase, chances[place.id()]);
        }
        return chase;
    }

    /** The chance of finding a new ship. */
    double[] discovery() {
        double[] discovery = blank();
        for (int length : candidates.lengths()) {
            addDiscoveries(length, 1, discovery);
        }
        return discovery;
    }

    /** The same, with long ships counted for less: the search for the shortest will come upon them anyway. */
    double[] search() {
        double[] search = blank();
        for (int length : candidates.lengths()) {
            double ratio = Math.min((double) soughtLength / length, 1);
            addDiscoveries(length, ratio * Math.sqrt(ratio), search);
        }
        return search;
    }

    /** The chance of finding a one-cell ship. */
    double[] oneCell() {
        double[] oneCell = blank();
        addDiscoveries(1, 1, oneCell);
        return oneCell;
    }

    /** The cell's credit in the {@link SearchPlan} for the shortest unhit ship. */
    double[] plan(double[] initialCredits) {
        return SearchPlan.credits(candidates.unhit(soughtLength), chances, initialCredits);
    }

    /** How many ships are expected to border the cell. */
    double[] bordering() {
        double[] bordering = blank();
        for (CandidatePlace place : candidates.all()) {
            for (int cell : candidates.cellsWithGap(place)) {
                bordering[cell] += chances[place.id()];
            }
            place.addTo(bordering, -chances[place.id()]);
        }
        return bordering;
    }

    private void addDiscoveries(int length, double worth, double[] byCell) {
        for (CandidatePlace place : candidates.unhit(length)) {
            place.addTo(byCell, worth * chances[place.id()]);
        }
    }

    private double[] blank() {
        return new double[candidates.size().area()];
    }
}
