package battleship.layout;

import java.util.ArrayList;
import java.util.List;

/**
 * A pattern of evenly spaced diagonals, which ships cannot dodge: with one diagonal in four painted, a ship of four
 * cells covers a painted cell wherever it lies.
 *
 * @param lattice the cells that may be painted, along which the diagonals run
 * @param slope 1 for rising diagonals, -1 for falling ones
 * @param period one diagonal in so many is painted
 * @param phase which one
 */
record Colouring(Lattice lattice, int slope, int period, int phase) {
    /** A longer period would let the longest shape, margin included, slip between two diagonals. */
    private static final int MAX_REACH = Shape.MAX_LENGTH + 1;

    /** Shapes with a margin are two cells thick, so they cannot dodge one cell of every 2x2 square either. */
    private static final List<Lattice> LATTICES = List.of(
            new Lattice(1, 0, 0),
            new Lattice(2, 0, 0),
            new Lattice(2, 1, 0),
            new Lattice(2, 0, 1),
            new Lattice(2, 1, 1));

    record Lattice(int step, int firstColumn, int firstRow) {
        boolean contains(int column, int row) {
            return column % step == firstColumn && row % step == firstRow;
        }
    }

    static List<Colouring> all() {
        List<Colouring> all = new ArrayList<>();
        for (Lattice lattice : LATTICES) {
            for (int period = 1; period * lattice.step() <= MAX_REACH; period++) {
                for (int phase = 0; phase < period; phase++) {
                    all.add(new Colouring(lattice, 1, period, phase));
                    // Up to a checkerboard, both slopes give the same pattern.
                    if (period > 2) {
                        all.add(new Colouring(lattice, -1, period, phase));
                    }
                }
            }
        }
        return all;
    }

    /** The puzzle's grid with only its painted cells left free. */
    Grid paint(Puzzle puzzle) {
        Grid painted = puzzle.newGrid();
        for (int row = 0; row < painted.height(); row++) {
            for (int column = 0; column < painted.width(); column++) {
                if (!paints(column, row)) {
                    painted.take(Shape.WATER.at(column, row));
                }
            }
        }
        return painted;
    }

    private boolean paints(int column, int row) {
        int diagonal = column / lattice.step() + slope * (row / lattice.step());
        return lattice.contains(column, row) && Math.floorMod(diagonal, period) == phase;
    }
}
