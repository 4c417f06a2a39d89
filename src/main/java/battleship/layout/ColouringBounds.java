package battleship.layout;

import battleship.game.ShipType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Proves by colouring that ships cannot fit. Paint every fourth diagonal of an ocean, and a ship of four cells covers a
 * painted cell wherever it lies. A 6x6 ocean can be painted so with only eight cells, so nine such ships do not fit
 * there, although they have exactly its area.
 */
final class ColouringBounds {
    /** Each colouring slows every step of the search, so only those with the fewest cells to spare are kept. */
    private static final int COLOURINGS_KEPT = 12;

    /** With diagonals further apart, even the longest ship and its margin could lie between two of them. */
    private static final int MAX_PERIOD = ShipType.MAX_LENGTH + 1;

    /** A ship with its margin is two cells thick, so it also pays to paint just one corner of each 2x2 square. */
    private static final List<Lattice> LATTICES = List.of(
            new Lattice(1, 0, 0),
            new Lattice(2, 0, 0),
            new Lattice(2, 1, 0),
            new Lattice(2, 0, 1),
            new Lattice(2, 1, 1));

    /** The cells that may be painted: every one, or those of every second column and row. */
    private record Lattice(int step, int firstColumn, int firstRow) {
        /** Paints one diagonal in each period. The slope is 1 for rising diagonals and -1 for falling ones. */
        FreeCells paint(FreeCells grid, int slope, int period, int offset) {
            FreeCells painted = grid.allTaken();
            for (int row = firstRow; row < grid.height(); row += step) {
                for (int column = firstColumn; column < grid.width(); column += step) {
                    if (grid.isFree(column, row)
                            && Math.floorMod(column / step + slope * (row / step), period) == offset) {
                        painted.toggle(column, row);
                    }
                }
            }
            return painted;
        }
    }

    private static final class Colouring {
        private final FreeCells painted;

        /** For each length, the fewest painted cells that a ship can cover. */
        private final int[] fewestCovered = new int[ShipType.MAX_LENGTH + 1];

        Colouring(FreeCells painted, PackingProblem problem) {
            this.painted = painted;
            for (PackingProblem.Group group : problem.groups()) {
                fewestCovered[group.length()] = group.places().stream()
                        .mapToInt(painted::countUnder)
                        .min()
                        .orElseThrow();
            }
        }

        int spareCells(FreeCells grid, int[] shipsByLength) {
            int spare = painted.countShared(grid);
            for (int length = 1; length < fewestCovered.length; length++) {
                spare -= shipsByLength[length] * fewestCovered[length];
            }
            return spare;
        }
    }

    private final List<Colouring> colourings;

    /** Each ship of the problem must have a place. */
    ColouringBounds(PackingProblem problem, int[] shipsByLength) {
        FreeCells grid = problem.newGrid();
        List<Colouring> all = new ArrayList<>();
        for (Lattice lattice : LATTICES) {
            for (int period = 1; period * lattice.step() <= MAX_PERIOD; period++) {
                for (int offset = 0; offset < period; offset++) {
                    all.add(new Colouring(lattice.paint(grid, 1, period, offset), problem));
                    // With a period of 1 or 2, both slopes paint the same cells.
                    if (period > 2) {
                        all.add(new Colouring(lattice.paint(grid, -1, period, offset), problem));
                    }
                }
            }
        }
        all.sort(Comparator.comparingInt(colouring -> colouring.spareCells(grid, shipsByLength)));
        colourings = all.subList(0, COLOURINGS_KEPT);
    }

    /** Whether those ships need more painted cells than are free. */
    boolean ruleOut(FreeCells grid, int[] shipsByLength) {
        return colourings.stream().anyMatch(colouring -> colouring.spareCells(grid, shipsByLength) < 0);
    }
}
