package battleship.layout;

import java.util.Arrays;

/** A changing set of free cells, held as one {@code int} a row and one bit a cell. */
final class Grid {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final int width;
    private final int[] rows;

    private Grid(int width, int[] rows) {
        this.width = width;
        this.rows = rows;
    }

    static Grid allTaken(int width, int height) {
        return new Grid(width, new int[height]);
    }

    static Grid allFree(int width, int height) {
        Grid grid = allTaken(width, height);
        Arrays.fill(grid.rows, (1 << width) - 1);
        return grid;
    }

    Grid copy() {
        return new Grid(width, rows.clone());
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

    boolean isAllFree() {
        return freeCells() == width * height();
    }

    boolean admits(Block block) {
        return block.rowAfter() <= height() && (block.columnBits() & ~freeColumns(block.row(), block.rowAfter())) == 0;
    }

    /** The columns, a bit each, at which the shape can start in a row. */
    int starts(Shape shape, int row) {
        if (row + shape.height() > height()) {
            return 0;
        }
        int free = freeColumns(row, row + shape.height());
        int starts = free;
        for (int offset = 1; offset < shape.width(); offset++) {
            starts &= free >> offset;
        }
        return starts;
    }

    private int freeColumns(int firstRow, int rowAfter) {
        int free = rows[firstRow];
        for (int row = firstRow + 1; row < rowAfter; row++) {
            free &= rows[row];
        }
        return free;
    }

    void take(Block block) {
        for (int row = block.row(); row < block.rowAfter(); row++) {
            rows[row] &= ~block.columnBits();
        }
    }

    void release(Block block) {
        for (int row = block.row(); row < block.rowAfter(); row++) {
            rows[row] |= block.columnBits();
        }
    }

    int freeCells() {
        int cells = 0;
        for (int row : rows) {
            cells += Integer.bitCount(row);
        }
        return cells;
    }

    int freeCellsUnder(Block block) {
        int cells = 0;
        for (int row = block.row(); row < block.rowAfter(); row++) {
            cells += Integer.bitCount(rows[row] & block.columnBits());
        }
        return cells;
    }

    /** A 64-bit hash of the free cells together with one more number. */
    long fingerprint(long salt) {
        long hash = salt * GOLDEN_RATIO;
        for (int row : rows) {
            hash = (hash ^ (hash >>> Integer.SIZE) ^ row) * GOLDEN_RATIO;
        }
        return hash;
    }
}
