package battleship.computer;

import battleship.computer.odds.Candidate;
import battleship.computer.odds.Candidates;
import battleship.game.Place;
import battleship.game.Ship;
import battleship.game.Size;
import battleship.habit.Habit;
import battleship.habit.Surroundings;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;

/** The weight that one {@link Habit} gives to each place of the ocean. */
final class PlaceWeights {
    private final Habit habit;
    private final Position opening;
    private final Size size;

    /** The weights by length and by {@link #index}, worked out once because every move needs them all. */
    private final double[][] weights;

    private final Afloat atOpening;

    PlaceWeights(Habit habit, Position opening, Surroundings around) {
        this.habit = habit;
        this.opening = opening;
        size = opening.view().rules().size();
        weights = new double[Candidates.LENGTHS][2 * size.area()];
        for (int length : opening.candidates().lengths()) {
            ToDoubleFunction<Place> weight =
                    habit.weights(length, opening.view().rules().ships(), around);
            for (Candidate candidate : opening.candidates().ofLength(length)) {
                weights[length][index(candidate.place())] = weight.applyAsDouble(candidate.place());
            }
        }
        atOpening = new Afloat(opening);
    }

    private int index(Place place) {
        return 2 * (place.top() * size.width() + place.left()) + (place.isVertical() ? 1 : 0);
    }

    PlaceWeights given(Surroundings around) {
        return habit.dependsOnOtherShips() ? new PlaceWeights(habit, opening, around) : this;
    }

    private double of(Place place) {
        return weights[place.length()][index(place)];
    }

    Afloat at(Position position) {
        return new Afloat(position);
    }

    /** The effect of this habit on the ships afloat in one position. */
    final class Afloat {
        private final Position position;
        private final double[] byCandidate;

        /** For each length, the mean weight of the unhit places, or of the wounded ones if no other is left. */
        private final double[] means = new double[Candidates.LENGTHS];

        /** How many ships are expected to have been hit. */
        private double hitShips;

        /** The weight of the places that have been hit, relative to the mean weight of the unhit places. */
        private double hitRatio;

        private Afloat(Position position) {
            this.position = position;
            byCandidate = new double[position.candidates().all().size()];
            Arrays.fill(means, 1);
            for (int length : position.candidates().lengths()) {
                double unhit = 0;
                double unhitWeight = 0;
                double hit = 0;
                double hitWeight = 0;
                for (Candidate candidate : position.candidates().ofLength(length)) {
                    byCandidate[candidate.id()] = of(candidate.place());
                    double odds = position.odds().of(candidate);
                    if (candidate.isWounded()) {
                        hit += odds;
                        hitWeight += odds * byCandidate[candidate.id()];
                    } else {
                        unhit += odds;
                        unhitWeight += odds * byCandidate[candidate.id()];
                    }
                }
                means[length] = unhit > 0 ? unhitWeight / unhit : hit > 0 ? hitWeight / hit : 1;
                hitShips += hit;
                hitRatio += hitWeight / means[length];
            }
            hitRatio = hitRatio > 0 ? hitRatio / hitShips : 1;
        }

        /** How plausible the habit is after the shots so far: the logarithm of its prior times its likelihood ratio. */
        double logOfPosterior() {
            double log = StrictMath.log(habit.prior()) + hitShips * StrictMath.log(hitRatio);
            for (int length : position.candidates().lengths()) {
                log += position.candidates().afloat(length) * StrictMath.log(means[length] / atOpening.means[length]);
            }
            for (Ship wreck : position.view().wrecks()) {
                log += StrictMath.log(of(Place.of(wreck)) / atOpening.means[wreck.length()]);
            }
            return log;
        }

        /** The number by which the habit multiplies the odds of a candidate. */
        double factor(Candidate candidate) {
            return byCandidate[candidate.id()] / means[candidate.length()] / (candidate.isWounded() ? hitRatio : 1);
        }
    }
}
