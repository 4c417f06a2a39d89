package battleship.layout.fit;

import battleship.layout.grid.FreeCells;
import battleship.layout.grid.PackingProblem;
import battleship.layout.grid.Shape;
import java.util.ArrayList;
import java.util.List;

/**
 * A colouring argument: with one diagonal in four painted, a ship of four cells covers a painted cell wherever it lies,
 * so there must be as many painted cells as ships.
 *
 * @param subgrid the cells that may be painted, along which the diagonals run
 * @param slope 1 for rising diagonals, -1 for falling ones
 * @param period one diagonal in so many is painted
 * @param phase which one
 */
record Colouring(Subgrid subgrid, int slope, int period, int phase) {
    /** A longer period would let the longest shape, margin included, slip between two diagonals. */
    private static final int MAX_PERIOD = Shape.MAX_LENGTH + 1;

    /** Shapes with a margin are two cells thick, so they also cover a given corner of some 2x2 square. */
    private static final List<Subgrid> SUBGRIDS = List.of(
            new Subgrid(1, 0, 0),
            new Subgrid(2, 0, 0),
            new Subgrid(2, 1, 0),
            new Subgrid(2, 0, 1),
            new Subgrid(2, 1, 1));

    record Subgrid(int step, int firstColumn, int firstRow) {
        boolean contains(int column, int row) {
            return column % step == firstColumn && row % step == firstRow;
        }
    }

    static List<Colouring> all() {
        List<Colouring> all = new ArrayList<>();
        for (Subgrid subgrid : SUBGRIDS) {
            for (int period = 1; period * subgrid.step() <= MAX_PERIOD; period++) {
                for (int phase = 0; phase < period; phase++) {
                    all.add(new Colouring(subgrid, 1, period, phase));
                    // Up to a checkerboard, both slopes give the same pattern.
                    if (period > 2) {
                        all.add(new Colouring(subgrid, -1, period, phase));
                    }
                }
            }
        }
        return all;
    }

    /** The problem's grid with only its painted cells left free. */
    FreeCells paint(PackingProblem problem) {
        FreeCells painted = problem.newGrid();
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
        int diagonal = column / subgrid.step() + slope * (row / subgrid.step());
        return subgrid.contains(column, row) && Math.floorMod(diagonal, period) == phase;
    }
}
