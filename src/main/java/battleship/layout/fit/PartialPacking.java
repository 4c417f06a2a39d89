package battleship.layout.fit;

import battleship.layout.grid.Block;
import battleship.layout.grid.FreeCells;
import battleship.layout.grid.PackingProblem;
import battleship.layout.grid.Shape;
import battleship.layout.grid.ShipGroup;
import java.util.ArrayList;
import java.util.List;

/** The state of a {@link BacktrackingSearch}: the blocks laid so far, which can be taken back. */
final class PartialPacking {
    /** Enough, since no count exceeds the cells of the largest grid. */
    private static final int BITS_PER_COUNT = 10;

    private final FreeCells grid;
    private final ColouringBounds bounds;
    private final List<Shape> shapes = new ArrayList<>();
    private final List<Block> laid = new ArrayList<>();

    /** The ships left, by length. Length zero counts the cells that may still be left as water. */
    private final int[] left = new int[Shape.MAX_LENGTH + 1];

    PartialPacking(PackingProblem problem) {
        this.grid = problem.newGrid();
        this.bounds = new ColouringBounds(problem);
        left[Shape.WATER.length()] = problem.spareCells();
        for (ShipGroup group : problem.groups()) {
            left[group.length()] = group.count();
            shapes.addAll(group.shapes());
        }
    }

    List<FillOrder.Cell> cells(FillOrder order) {
        return order.cells(grid.width(), grid.height());
    }

    boolean isFree(FillOrder.Cell cell) {
        return grid.isFree(cell.column(), cell.row());
    }

    /** The ships that can start at a free cell, then water if it is worth trying. */
    List<Block> moves(FillOrder.Cell cell) {
        List<Block> moves = new ArrayList<>();
        for (Shape shape : shapes) {
            Block ship = shape.at(cell.column(), cell.row());
            if (left(ship) > 0 && grid.admits(ship)) {
                moves.add(ship);
            }
        }
        // A one-cell ship does all that water would, and is then out of the way.
        boolean shipServesAsWater =
                !moves.isEmpty() && moves.get(moves.size() - 1).isOneCell();
        Block water = Shape.WATER.at(cell.column(), cell.row());
        if (left(water) > 0 && !shipServesAsWater) {
            moves.add(water);
        }
        return moves;
    }

    /** How many blocks of its length are left to lay. */
    int left(Block block) {
        return left[block.length()];
    }

    void lay(Block block) {
        laid.add(block);
        grid.take(block);
        bounds.lay(block);
        left[block.length()]--;
    }

    void takeBack() {
        Block block = laid.remove(laid.size() - 1);
        grid.release(block);
        bounds.takeBack(block);
        left[block.length()]++;
    }

    boolean isSolved() {
        for (int length = 1; length < left.length; length++) {
            if (left[length] > 0) {
                return false;
            }
        }
        return true;
    }

    boolean violatesABound() {
        return bounds.isViolated();
    }

    /** Depends on the free cells and the ships left, not on how the others were laid. */
    long hash() {
        long counts = 0;
        for (int count : left) {
            counts = (counts << BITS_PER_COUNT) | count;
        }
        return grid.hash(counts);
    }

    List<Block> ships() {
        List<Block> ships = new ArrayList<>(laid);
        ships.removeIf(block -> block.length() == Shape.WATER.length());
        return ships;
    }
}
