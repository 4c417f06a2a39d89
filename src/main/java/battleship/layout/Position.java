package battleship.layout;

import java.util.ArrayList;
import java.util.List;

/** A puzzle partly filled in, with moves that can be taken back. */
final class Position {
    /** Enough, since no count exceeds the cells of the largest grid. */
    private static final int BITS_PER_COUNT = 10;

    private final Grid grid;
    private final Slack slack;
    private final List<Shape> shapes = new ArrayList<>();
    private final List<Block> laid = new ArrayList<>();

    /** The ships left, by length. Length zero counts the cells that may still be left as water. */
    private final int[] stock = new int[Shape.MAX_LENGTH + 1];

    Position(Puzzle puzzle) {
        this.grid = puzzle.newGrid();
        this.slack = Slack.of(puzzle);
        stock[Shape.WATER.length()] = puzzle.spareCells();
        for (Squadron squadron : puzzle.squadrons()) {
            stock[squadron.length()] = squadron.count();
            shapes.addAll(squadron.shapes());
        }
    }

    List<Sweep.Stop> route(Sweep sweep) {
        return sweep.route(grid.width(), grid.height());
    }

    boolean isFree(Sweep.Stop stop) {
        return grid.isFree(stop.column(), stop.row());
    }

    /** The ships that can start at a free cell, then water if it is worth trying. */
    List<Block> moves(Sweep.Stop stop) {
        List<Block> moves = new ArrayList<>();
        for (Shape shape : shapes) {
            Block ship = shape.at(stop.column(), stop.row());
            if (stock(ship) > 0 && grid.admits(ship)) {
                moves.add(ship);
            }
        }
        // A one-cell ship does all that water would, and is then out of the way.
        boolean shipServesAsWater =
                !moves.isEmpty() && moves.get(moves.size() - 1).isOneCell();
        Block water = Shape.WATER.at(stop.column(), stop.row());
        if (stock(water) > 0 && !shipServesAsWater) {
            moves.add(water);
        }
        return moves;
    }

    /** How many blocks of its length are left to lay. */
    int stock(Block block) {
        return stock[block.length()];
    }

    void lay(Block block) {
        laid.add(block);
        grid.take(block);
        slack.spend(block);
        stock[block.length()]--;
    }

    void takeBack() {
        Block block = laid.remove(laid.size() - 1);
        grid.release(block);
        slack.refund(block);
        stock[block.length()]++;
    }

    boolean isSolved() {
        for (int length = 1; length < stock.length; length++) {
            if (stock[length] > 0) {
                return false;
            }
        }
        return true;
    }

    boolean isHopeless() {
        return slack.isOverdrawn();
    }

    /** Depends on the free cells and the ships left, not on how the others were laid. */
    long fingerprint() {
        long counts = 0;
        for (int count : stock) {
            counts = (counts << BITS_PER_COUNT) | count;
        }
        return grid.fingerprint(counts);
    }

    List<Block> ships() {
        List<Block> ships = new ArrayList<>(laid);
        ships.removeIf(block -> block.length() == Shape.WATER.length());
        return ships;
    }
}
