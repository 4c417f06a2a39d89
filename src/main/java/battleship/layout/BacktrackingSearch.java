package battleship.layout;

import battleship.game.Place;
import battleship.game.ShipType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Searches for a layout cell by cell: either a ship starts on the first free cell, or that cell stays water. A bad
 * early choice can take very long to undo, so the search makes many short attempts, each in a new random order. The
 * attempts share the dead ends that they find, so together they can still prove that there is no layout.
 */
final class BacktrackingSearch {
    private static final int STEPS_PER_ATTEMPT = 1_500;

    /** The table of dead ends has 2 to this power entries, which take 1 MB. */
    private static final int DEAD_END_BITS = 17;

    /** The bits that a count takes. They are enough for the number of cells of the largest grid. */
    private static final int BITS_PER_COUNT = 10;

    /** Ships that lie along the strip being filled keep its edge straight, so they are preferred. */
    private static final int ALONG_STRIP_BONUS = 4;

    /** A cell that is left empty is treated as a piece of this length. */
    private static final int WATER = 0;

    /**
     * An order in which to fill the grid, strip by strip from the top or the left. The first free cell then never has a
     * free one above it or to its left, so a ship that covers it must start there.
     */
    private enum FillOrder {
        /** The same dead ends come up often, which makes proofs short. */
        SHORT_STRIPS,
        /** The last cells form a square, where the last ships have the most ways to turn. */
        TOWARDS_A_SQUARE,
        /** This order finds early the dead ends that the other orders find last. */
        LONG_STRIPS
    }

    private record Cell(int column, int row, boolean inVerticalStrip) {}

    /** A ship in its place, or one cell of {@link #WATER}. */
    private record Piece(Place place, int length) {}

    private final FreeCells grid;
    private final ColouringBounds bounds;
    private final RandomGenerator random;
    private final List<Place> ships = new ArrayList<>();

    /** How many pieces of each length are left to lay. */
    private final int[] left = new int[ShipType.MAX_LENGTH + 1];

    /**
     * The hashes of positions that lead to no layout. A new one may replace an old one. Two positions with the same
     * 64-bit hash could hide a layout, but could never produce a wrong one.
     */
    private final long[] deadEnds = new long[1 << DEAD_END_BITS];

    private int stepsLeft;

    /** Each ship of the problem must have a place. */
    BacktrackingSearch(PackingProblem problem, RandomGenerator random) {
        this.random = random;
        grid = problem.newGrid();
        left[WATER] = problem.spareCells();
        problem.groups().forEach(group -> left[group.length()] = group.count());
        bounds = new ColouringBounds(problem, left);
    }

    Packer.Result run(int attempts) {
        FillOrder[] orders = FillOrder.values();
        Fit fit = Fit.TOO_CROWDED_TO_TELL;
        for (int attempt = 0; attempt < attempts && fit == Fit.TOO_CROWDED_TO_TELL; attempt++) {
            stepsLeft = STEPS_PER_ATTEMPT;
            fit = fill(cellsIn(orders[attempt % orders.length]), 0);
        }
        return new Packer.Result(fit, List.copyOf(ships));
    }

    private List<Cell> cellsIn(FillOrder order) {
        List<Cell> cells = new ArrayList<>();
        int column = 0;
        int row = 0;
        while (column < grid.width() && row < grid.height()) {
            boolean vertical = switch (order) {
                case SHORT_STRIPS -> grid.width() > grid.height();
                case TOWARDS_A_SQUARE -> grid.width() - column > grid.height() - row;
                case LONG_STRIPS -> grid.width() <= grid.height();
            };
            if (vertical) {
                for (int down = row; down < grid.height(); down++) {
                    cells.add(new Cell(column, down, true));
                }
                column++;
            } else {
                for (int across = column; across < grid.width(); across++) {
                    cells.add(new Cell(across, row, false));
                }
                row++;
            }
        }
        return cells;
    }

    /** Lays all the remaining ships if it can, and otherwise leaves the position as it was. */
    private Fit fill(List<Cell> cells, int from) {
        if (bounds.ruleOut(grid, left)) {
            return Fit.NO_LAYOUT;
        }
        if (Arrays.stream(left).sum() == left[WATER]) {
            return Fit.FITS;
        }
        long hash = hashOfPosition();
        int slot = (int) (hash >>> (Long.SIZE - DEAD_END_BITS));
        if (deadEnds[slot] == hash) {
            return Fit.NO_LAYOUT;
        }
        if (stepsLeft-- == 0) {
            return Fit.TOO_CROWDED_TO_TELL;
        }
        int next = from;
        while (!grid.isFree(cells.get(next).column(), cells.get(next).row())) {
            next++;
        }
        List<Piece> pieces = piecesStartingOn(cells.get(next));
        while (!pieces.isEmpty()) {
            Piece piece = drawFrom(pieces, cells.get(next));
            lay(piece);
            Fit fit = fill(cells, next + 1);
            if (fit != Fit.FITS) {
                takeBack(piece);
            }
            if (fit != Fit.NO_LAYOUT) {
                return fit;
            }
        }
        deadEnds[slot] = hash;
        return Fit.NO_LAYOUT;
    }

    /** The hash depends on the free cells and the pieces left, but not on how the other pieces were laid. */
    private long hashOfPosition() {
        long counts = 0;
        for (int count : left) {
            counts = (counts << BITS_PER_COUNT) | count;
        }
        return grid.hash(counts);
    }

    private List<Piece> piecesStartingOn(Cell cell) {
        List<Piece> pieces = new ArrayList<>();
        for (int length = left.length - 1; length > 0; length--) {
            Place across = Place.from(cell.column(), cell.row(), length, false);
            Place down = Place.from(cell.column(), cell.row(), length, true);
            if (left[length] > 0 && grid.admits(across)) {
                pieces.add(new Piece(across, length));
            }
            if (left[length] > 0 && length > 1 && grid.admits(down)) {
                pieces.add(new Piece(down, length));
            }
        }
        // While a one-cell ship remains, there is no need to try water here: that ship fills the cell just as well.
        boolean shipServesAsWater = left[1] > 0 && grid.cellsClaimedBy(1) == 1;
        if (left[WATER] > 0 && !shipServesAsWater) {
            pieces.add(new Piece(Place.from(cell.column(), cell.row(), 1, false), WATER));
        }
        return pieces;
    }

    /** Removes a piece at random. Long and plentiful ships tend to go first, which saves easy pieces for the end. */
    private Piece drawFrom(List<Piece> pieces, Cell cell) {
        int best = 0;
        double highest = -1;
        for (int i = 0; i < pieces.size(); i++) {
            int length = pieces.get(i).length();
            boolean alongStrip = length == 1 || pieces.get(i).place().isVertical() == cell.inVerticalStrip();
            int priority = left[length] * length * length * (alongStrip ? ALONG_STRIP_BONUS : 1);
            double score = random.nextDouble() * priority;
            if (score > highest) {
                best = i;
                highest = score;
            }
        }
        return pieces.remove(best);
    }

    private void lay(Piece piece) {
        left[piece.length()]--;
        if (piece.length() == WATER) {
            grid.toggle(piece.place().left(), piece.place().top());
        } else {
            grid.take(piece.place());
            ships.add(piece.place());
        }
    }

    private void takeBack(Piece piece) {
        left[piece.length()]++;
        if (piece.length() == WATER) {
            grid.toggle(piece.place().left(), piece.place().top());
        } else {
            grid.release(piece.place());
            ships.remove(ships.size() - 1);
        }
    }
}
