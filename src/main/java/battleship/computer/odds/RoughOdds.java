package battleship.computer.odds;

import battleship.game.Mark;
import java.util.Arrays;

/**
 * Gives rough odds for any position, by iterative proportional fitting. The weights of the candidates are scaled again
 * and again until each length has its number of ships, each hit is covered once, each sonar contact at least once, and
 * no cell more than once.
 */
final class RoughOdds {
    private static final int ROUNDS = 60;

    private final Candidates candidates;
    private final double[] weights;
    private final double[] emptiness;

    private RoughOdds(Candidates candidates) {
        this.candidates = candidates;
        weights = new double[candidates.all().size()];
        Arrays.fill(weights, 1);
        emptiness = new double[candidates.size().area()];
        double water = 1 - candidates.fullness();
        Arrays.setAll(emptiness, cell -> candidates.mark(cell) == Mark.HIT ? 0 : water);
    }

    static Odds estimate(Candidates candidates) {
        RoughOdds fitting = new RoughOdds(candidates);
        fitting.scaleToShips();
        for (int round = 0; round < ROUNDS; round++) {
            fitting.scaleToContacts();
            fitting.scaleToCells();
            fitting.scaleToShips();
        }
        return new Odds(fitting.weights, Odds.Certainty.SAMPLED);
    }

    private void scaleToShips() {
        for (int length : candidates.lengths()) {
            double total = 0;
            for (Candidate candidate : candidates.ofLength(length)) {
                total += weights[candidate.id()];
            }
            for (Candidate candidate : candidates.ofLength(length)) {
                weights[candidate.id()] *= candidates.afloat(length) / total;
            }
        }
    }

    private void scaleToContacts() {
        for (int clue = candidates.hits().size(); clue < candidates.clues().count(); clue++) {
            double ships = 0;
            for (Candidate candidate : candidates.clues().placesExplaining(clue)) {
                ships += weights[candidate.id()];
            }
            for (Candidate candidate : candidates.clues().placesExplaining(clue)) {
                weights[candidate.id()] /= Math.min(Math.max(ships, Probability.EPSILON), 1);
            }
        }
    }

    private void scaleToCells() {
        double[] filled = emptiness.clone();
        for (Candidate candidate : candidates.all()) {
            candidate.addTo(filled, weights[candidate.id()]);
        }
        double[] factor = new double[filled.length];
        for (int cell = 0; cell < filled.length; cell++) {
            // A candidate takes the factors of all its cells at once, so each corrects only a part of its error.
            factor[cell] = 1 / Math.sqrt(Math.sqrt(Math.max(filled[cell], Probability.EPSILON)));
            emptiness[cell] *= factor[cell];
        }
        for (Candidate candidate : candidates.all()) {
            for (int i = 0; i < candidate.length(); i++) {
                weights[candidate.id()] *= factor[candidate.cell(i)];
            }
        }
    }
}
