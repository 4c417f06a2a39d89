package battleship.computer;

import battleship.computer.odds.Candidate;
import battleship.computer.odds.Candidates;
import battleship.computer.odds.Probability;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * Gives each cell the score by which {@code hard} aims. The likeliest cell is not always the best, so the score adds up
 * several terms, each an array by cell. The weights were tuned by self-play against uniform fleets.
 */
final class Scoring {
    // The weights of the terms in the scores.
    private static final double PLAN_IN_SEARCH = 0.7;
    private static final double PLAN_IN_CHASE = 0.5;
    private static final double DISCOVERY_IN_CHASE = 0.7;
    private static final double CHASE_ALONE = 0.5;
    private static final double CHASE_WITH_SEARCH = 4.5;
    private static final double DISCOVERY_IN_NAMED_CHASE = 0.3;
    private static final double WORTH_OF_A_BIT = 0.8;
    private static final double ONE_CELL_DISCOUNT = 0.8;
    private static final double BORDER_FLOOR = 0.2;

    /** A hit wastes no shot. The refund is a little less than 1, so that a sure hit has a finite score. */
    private static final double HIT_REFUND = 0.9;

    /** A ship that is less likely than this to be still unhit does not steer the search. */
    private static final double MIN_UNHIT_CHANCE = 0.02;

    /** After this many rounds, the plan has settled on a sparse set of cells. */
    private static final int PLAN_ROUNDS = 8;

    /** This avoids a division by zero for a place whose cells have no credit in the plan. */
    private static final double LEAST_PLAN_WEIGHT = 1e-12;

    private final Candidates candidates;
    private final double[] chances;

    /** The chance of hitting a ship that has been hit before. */
    private final double[] chase;

    /** The chance of finding a new ship. */
    private final double[] discovery;

    /**
     * The length of the shortest unhit ship, which takes longest to find. One-cell ships do not count: no plan helps.
     */
    private final int soughtLength;

    private Scoring(Candidates candidates, double[] chances) {
        this.candidates = candidates;
        this.chances = chances;
        chase = new double[candidates.size().area()];
        candidates.wounded().forEach(candidate -> candidate.addTo(chase, chances[candidate.id()]));
        discovery = discovery(length -> 1);
        int shortest = Candidates.LENGTHS - 1;
        for (int length : candidates.lengths()) {
            double unhit = 0;
            for (Candidate candidate : candidates.unhit(length)) {
                unhit += chances[candidate.id()];
            }
            shortest = length > 1 && unhit > MIN_UNHIT_CHANCE ? length : shortest;
        }
        soughtLength = shortest;
    }

    /** Turns the chance of each candidate into a score for each cell. */
    static double[] of(Candidates candidates, double[] chances) {
        Scoring scoring = new Scoring(candidates, chances);
        if (candidates.sonarRange() > 0) {
            return scoring.listening();
        }
        if (candidates.gap() > 0) {
            return candidates.afloat(1) > 0 ? scoring.apartWithOneCellShips() : scoring.apart();
        }
        if (candidates.hits().isEmpty()) {
            return scoring.searching();
        }
        return candidates.hits().get(0).type() == null ? scoring.chasing() : scoring.chasingNamed();
    }

    /**
     * The scores when the sonar is on. Each is what a shot would reveal, divided by its risk of a miss. Only misses are
     * a cost, because every ship cell must be shot anyway.
     */
    private double[] listening() {
        SonarEchoes echoes = new SonarEchoes(candidates, chances);
        return byCell(cell -> {
            double hit = Math.min(chase[cell] + discovery[cell], 1);
            return (echoes.information(cell) + hit) / (1 - HIT_REFUND * hit);
        });
    }

    private double[] searching() {
        double[] search = search();
        double[] plan = plan(search);
        return byCell(cell -> search[cell] + PLAN_IN_SEARCH * plan[cell]);
    }

    /**
     * A hit ship cannot flee, so there is no hurry to sink it. Shots that the search needs anyway may show its
     * direction for free, and the best cells are those that serve both ends.
     */
    private double[] chasing() {
        double[] search = search();
        double[] plan = plan(search);
        return byCell(cell -> search[cell]
                + PLAN_IN_CHASE * plan[cell]
                + DISCOVERY_IN_CHASE * discovery[cell]
                + chase[cell] * (CHASE_ALONE + CHASE_WITH_SEARCH * search[cell]));
    }

    /**
     * The scores for following up a hit when hits name their ship. A shot earns its chance of hitting that ship, plus
     * what it would reveal about it. While another ship remains to be found, the best cell for that search earns as
     * much as a sure hit.
     */
    private double[] chasingNamed() {
        double[] searching = searching();
        double[] search = byCell(cell -> searching[cell] + DISCOVERY_IN_NAMED_CHASE * discovery[cell]);
        double best = Math.max(Arrays.stream(search).max().orElseThrow(), Probability.EPSILON);
        double worthOfSearch = Math.min(Arrays.stream(discovery).sum(), 1) / best;
        return byCell(cell -> {
            double hit = Math.min(chase[cell], 1);
            double bits = Probability.bits(hit) + Probability.bits(1 - hit);
            return worthOfSearch * search[cell] + hit + WORTH_OF_A_BIT * bits;
        });
    }

    /** When ships keep apart, a wreck shows the water around it, so a hit ship is worth sinking at once. */
    private double[] apart() {
        double[] plan = plan(discovery);
        return byCell(cell -> chase[cell] + discovery[cell] + PLAN_IN_SEARCH * plan[cell]);
    }

    /**
     * One-cell ships force a shot at nearly every cell that no wreck shows to be water. So the long ships come first,
     * and a cell that is likely to border a ship can wait, in the hope of being cleared for free.
     */
    private double[] apartWithOneCellShips() {
        double[] oneCell = discovery(length -> length == 1 ? 1 : 0);
        double[] shipsBeside = new double[chase.length];
        for (Candidate candidate : candidates.all()) {
            for (int cell : candidates.cellsWithGap(candidate)) {
                shipsBeside[cell] += chances[candidate.id()];
            }
            candidate.addTo(shipsBeside, -chances[candidate.id()]);
        }
        return byCell(cell -> (chase[cell] + discovery[cell] - ONE_CELL_DISCOUNT * oneCell[cell])
                / (BORDER_FLOOR + shipsBeside[cell]));
    }

    /** Like {@link #discovery}, but long ships count less, since the search for the shortest will find them anyway. */
    private double[] search() {
        return discovery(length -> {
            double ratio = Math.min((double) soughtLength / length, 1);
            return ratio * Math.sqrt(ratio);
        });
    }

    private double[] discovery(IntToDoubleFunction worthOfLength) {
        double[] found = new double[chase.length];
        for (int length : candidates.lengths()) {
            double worth = worthOfLength.applyAsDouble(length);
            for (Candidate candidate : candidates.unhit(length)) {
                candidate.addTo(found, worth * chances[candidate.id()]);
            }
        }
        return found;
    }

    /**
     * Plans the whole search for the shortest ship. Two likely cells side by side would look for it in the same places,
     * so only one of them is worth a shot. In each round, every place shares its chance among its cells, and gives the
     * most to those that have the most credit already. The credit gathers on a checkerboard or on diagonals which,
     * unlike a fixed pattern, fit each pocket between the misses.
     */
    private double[] plan(double[] initialCredits) {
        double[] credits = initialCredits.clone();
        double[] weights = new double[credits.length];
        for (int round = 0; round < PLAN_ROUNDS; round++) {
            for (int cell = 0; cell < credits.length; cell++) {
                weights[cell] = credits[cell] * credits[cell] * credits[cell] + LEAST_PLAN_WEIGHT;
                credits[cell] = 0;
            }
            for (Candidate candidate : candidates.unhit(soughtLength)) {
                candidate.addTo(credits, chances[candidate.id()] / candidate.sumOf(weights));
            }
            for (int cell = 0; cell < credits.length; cell++) {
                credits[cell] *= weights[cell];
            }
        }
        return credits;
    }

    private double[] byCell(IntToDoubleFunction score) {
        double[] scores = new double[chase.length];
        Arrays.setAll(scores, score);
        return scores;
    }
}
