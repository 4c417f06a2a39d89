package battleship.layout;

import battleship.game.Fleet;
import battleship.game.Place;
import battleship.game.Size;
import java.util.Arrays;

/**
 * The cells that ships may still claim, as one {@code int} for each row and one bit for each cell.
 *
 * <p>When ships must keep apart, each also claims a margin to its right and below, and the grid has one more column and
 * row than the ocean. Under either spacing, the only rule is then that no cell is claimed twice.
 */
final class FreeCells {
    private static final long HASH_MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final int width;
    private final int margin;
    private final int[] rows;

    private FreeCells(int width, int margin, int[] rows) {
        this.width = width;
        this.margin = margin;
        this.rows = rows;
    }

    /** The cells that the placed ships leave free. */
    static FreeCells around(Fleet partial) {
        Size size = partial.rules().size();
        int margin = partial.rules().spacing().gap();
        FreeCells grid = new FreeCells(size.width() + margin, margin, new int[size.height() + margin]);
        Arrays.fill(grid.rows, (1 << grid.width) - 1);
        Place.allOf(partial).forEach(grid::take);
        return grid;
    }

    FreeCells copy() {
        return new FreeCells(width, margin, rows.clone());
    }

    /** A grid of the same size with no cell free. */
    FreeCells allTaken() {
        return new FreeCells(width, margin, new int[rows.length]);
    }

    int width() {
        return width;
    }

    int height() {
        return rows.length;
    }

    boolean isFree(int column, int row) {
        return (rows[row] & (1 << column)) != 0;
    }

    /** Takes a single cell if it is free, and frees it if it is taken. */
    void toggle(int column, int row) {
        rows[row] ^= 1 << column;
    }

    boolean admits(Place place) {
        return place.bottom() + margin < height() && countUnder(place) == cellsClaimedBy(place.length());
    }

    int cellsClaimedBy(int length) {
        return (length + margin) * (1 + margin);
    }

    void take(Place place) {
        for (int row = place.top(); row <= place.bottom() + margin; row++) {
            rows[row] &= ~columnsOf(place);
        }
    }

    void release(Place place) {
        for (int row = place.top(); row <= place.bottom() + margin; row++) {
            rows[row] |= columnsOf(place);
        }
    }

    /** How many of the cells that a ship would claim in that place are free. */
    int countUnder(Place place) {
        int cells = 0;
        for (int row = place.top(); row <= place.bottom() + margin; row++) {
            cells += Integer.bitCount(rows[row] & columnsOf(place));
        }
        return cells;
    }

    private int columnsOf(Place place) {
        return ((1 << (place.right() - place.left() + 1 + margin)) - 1) << place.left();
    }

    int count() {
        return countShared(this);
    }

    /** How many cells are free in both grids. */
    int countShared(FreeCells other) {
        int cells = 0;
        for (int row = 0; row < rows.length; row++) {
            cells += Integer.bitCount(rows[row] & other.rows[row]);
        }
        return cells;
    }

    /** A hash of the free cells together with one more number. */
    long hash(long number) {
        long hash = number * HASH_MULTIPLIER;
        for (int row : rows) {
            hash = (hash ^ (hash >>> Integer.SIZE) ^ row) * HASH_MULTIPLIER;
        }
        return hash;
    }
}
