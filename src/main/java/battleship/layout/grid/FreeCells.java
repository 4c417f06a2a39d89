package battleship.layout.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A changing set of free cells, held as one {@code int} a row and one bit a cell. */
public final class FreeCells {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final int width;
    private final int[] rows;

    private FreeCells(int width, int[] rows) {
        this.width = width;
        this.rows = rows;
    }

    static FreeCells allTaken(int width, int height) {
        return new FreeCells(width, new int[height]);
    }

    static FreeCells allFree(int width, int height) {
        FreeCells grid = allTaken(width, height);
        Arrays.fill(grid.rows, (1 << width) - 1);
        return grid;
    }

    public FreeCells copy() {
        return new FreeCells(width, rows.clone());
    }

    public int width() {
        return width;
    }

    public int height() {
        return rows.length;
    }

    public boolean isFree(int column, int row) {
        return (rows[row] & (1 << column)) != 0;
    }

    public boolean isAllFree() {
        return count() == width * height();
    }

    public boolean admits(Block block) {
        return block.rowAfter() <= height() && (block.columnBits() & ~freeColumns(block.row(), block.rowAfter())) == 0;
    }

    /** Every place open to a ship of the group: the horizontal ones first, each kind in reading order. */
    public List<Block> places(ShipGroup group) {
        List<Block> places = new ArrayList<>();
        for (Shape shape : group.shapes()) {
            for (int row = 0; row + shape.height() <= height(); row++) {
                for (int column = 0; column + shape.width() <= width; column++) {
                    Block place = shape.at(column, row);
                    if (admits(place)) {
                        places.add(place);
                    }
                }
            }
        }
        return places;
    }

    private int freeColumns(int firstRow, int rowAfter) {
        int free = rows[firstRow];
        for (int row = firstRow + 1; row < rowAfter; row++) {
            free &= rows[row];
        }
        return free;
    }

    public void take(Block block) {
        for (int row = block.row(); row < block.rowAfter(); row++) {
            rows[row] &= ~block.columnBits();
        }
    }

    public void release(Block block) {
        for (int row = block.row(); row < block.rowAfter(); row++) {
            rows[row] |= block.columnBits();
        }
    }

    public int count() {
        int cells = 0;
        for (int row : rows) {
            cells += Integer.bitCount(row);
        }
        return cells;
    }

    public int countUnder(Block block) {
        int cells = 0;
        for (int row = block.row(); row < block.rowAfter(); row++) {
            cells += Integer.bitCount(rows[row] & block.columnBits());
        }
        return cells;
    }

    /** A 64-bit hash of the free cells together with one more number. */
    public long hash(long salt) {
        long hash = salt * GOLDEN_RATIO;
        for (int row : rows) {
            hash = (hash ^ (hash >>> Integer.SIZE) ^ row) * GOLDEN_RATIO;
        }
        return hash;
    }
}
