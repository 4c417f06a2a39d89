package battleship.computer;

import battleship.computer.odds.Candidate;
import battleship.computer.odds.Candidates;
import battleship.game.Place;
import battleship.game.Ship;
import battleship.game.Size;
import battleship.habit.Habit;
import battleship.habit.Surroundings;
import java.util.function.ToDoubleFunction;

/** The weight that one {@link Habit} gives to each place of the ocean. */
final class PlaceWeights {
    private final Habit habit;
    private final Position opening;
    private final Size size;

    /** By length, and by twice the first cell's index plus one if vertical. */
    private final double[][] weights;

    private final WeightedShips atOpening;

    PlaceWeights(Habit habit, Position opening, Surroundings around) {
        this.habit = habit;
        this.opening = opening;
        size = opening.rules().size();
        weights = new double[Candidates.LENGTHS][2 * size.area()];
        for (int length : opening.candidates().lengths()) {
            ToDoubleFunction<Place> weight =
                    habit.weights(length, opening.rules().ships(), around);
            for (Candidate candidate : opening.candidates().ofLength(length)) {
                weights[length][index(candidate.firstCell(), candidate.place().isVertical())] =
                        weight.applyAsDouble(candidate.habitPlace());
            }
        }
        atOpening = new WeightedShips(this::of, opening);
    }

    private static int index(int firstCell, boolean vertical) {
        return 2 * firstCell + (vertical ? 1 : 0);
    }

    PlaceWeights given(Surroundings around) {
        return habit.dependsOnOtherShips() ? new PlaceWeights(habit, opening, around) : this;
    }

    double prior() {
        return habit.prior();
    }

    double of(Candidate candidate) {
        return weights[candidate.length()][
                index(candidate.firstCell(), candidate.place().isVertical())];
    }

    double of(Ship ship) {
        return weights[ship.length()][index(size.indexOf(ship.origin()), ship.vertical())];
    }

    /** The mean for a ship of that length, before the first shot. */
    double usual(int length) {
        return atOpening.mean(length);
    }
}
