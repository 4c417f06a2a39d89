package battleship.computer.odds;

import battleship.game.Place;
import battleship.game.ShipType;
import org.jspecify.annotations.Nullable;

/**
 * A place where a ship afloat may lie, with what the shots tell about it. Cells are numbered in reading order.
 *
 * @param id its number among the {@link Candidates}, which is its index in every array of chances or weights
 * @param length the length of the place, kept here for the innermost loops
 * @param stride what to add to the number of one of its cells to get the next
 * @param hits how many of its cells have been hit
 * @param type the type of ship that its hits named; null if it has no hit, or if hits are anonymous
 */
public record Candidate(
        int id,
        Place place,
        int length,
        int firstCell,
        int stride,
        int hits,
        @Nullable ShipType type) {

    public int cell(int rank) {
        return firstCell + rank * stride;
    }

    public boolean isWounded() {
        return hits > 0;
    }

    public double sumOf(double[] byCell) {
        double sum = 0;
        for (int i = 0; i < length; i++) {
            sum += byCell[cell(i)];
        }
        return sum;
    }

    public void addTo(double[] byCell, double amount) {
        for (int i = 0; i < length; i++) {
            byCell[cell(i)] += amount;
        }
    }
}
