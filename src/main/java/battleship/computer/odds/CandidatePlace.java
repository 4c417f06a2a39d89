package battleship.computer.odds;

import battleship.game.Coordinate;
import battleship.game.Place;
import battleship.game.ShipType;
import org.jspecify.annotations.Nullable;

/**
 * A place where a ship afloat may lie. Cells are numbered in reading order.
 *
 * @param id its rank in its {@link Candidates}, by which arrays of weights are indexed
 * @param stride the step from one of its cells to the next
 * @param hits how many of its cells have been hit
 * @param type what its hits were said to have struck; null if it has none, or if hits are anonymous
 */
public record CandidatePlace(
        int id,
        int length,
        int column,
        int row,
        boolean vertical,
        int firstCell,
        int stride,
        int hits,
        @Nullable ShipType type) {
    public int cell(int rank) {
        return firstCell + rank * stride;
    }

    public int lastColumn() {
        return vertical ? column : column + length - 1;
    }

    public int lastRow() {
        return vertical ? row + length - 1 : row;
    }

    public Place place() {
        return new Place(column, row, lastColumn(), lastRow());
    }

    public boolean isWounded() {
        return hits > 0;
    }

    /** Whether the cell is on this place, or within a margin around it. */
    boolean isNear(Coordinate cell, int margin) {
        return cell.row() >= row - margin
                && cell.row() <= lastRow() + margin
                && cell.column() >= column - margin
                && cell.column() <= lastColumn() + margin;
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
