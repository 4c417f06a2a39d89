package battleship.computer.odds;

import battleship.game.Mark;
import java.util.Arrays;

/**
 * Rough odds for any position, by iterative proportional fitting: the weights of the places are scaled in turn until
 * each length has its number of ships, each hit is covered once, each contact at least once, and every other cell is covered or empty.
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
            for (CandidatePlace place : candidates.ofLength(length)) {
                total += weights[place.id()];
            }
            for (CandidatePlace place : candidates.ofLength(length)) {
                weights[place.id()] *= candidates.afloat(length) / total;
            }
        }
    }

    private void scaleToContacts() {
        for (int clue = candidates.hits().length; clue < candidates.clues().count(); clue++) {
            double ships = 0;
            for (CandidatePlace place : candidates.clues().placesExplaining(clue)) {
                ships += weights[place.id()];
            }
            for (CandidatePlace place : candidates.clues().placesExplaining(clue)) {
                weights[place.id()] /= Math.min(Math.max(ships, Probability.EPSILON), 1);
            }
        }
    }

    private void scaleToCells() {
        double[] filled = emptiness.clone();
        for (CandidatePlace place : candidates.all()) {
            place.addTo(filled, weights[place.id()]);
        }
        double[] factor = new double[filled.length];
        for (int cell = 0; cell < filled.length; cell++) {
            // A place takes the factors of all its cells at once, so whole corrections would overshoot.
            factor[cell] = 1 / Math.sqrt(Math.sqrt(Math.max(filled[cell], Probability.EPSILON)));
            emptiness[cell] *= factor[cell];
        }
        for (CandidatePlace place : candidates.all()) {
            for (int i = 0; i < place.length(); i++) {
                weights[place.id()] *= factor[place.cell(i)];
            }
        }
    }
}
