package battleship.game;

import java.util.ArrayList;
import java.util.List;

/**
 * A ship in its place on the ocean.
 *
 * @param origin always the top-left cell, so that two ships of one type on the same cells are equal
 * @param vertical always false for a ship of one cell, for the same reason
 */
public record Ship(ShipType type, Coordinate origin, boolean vertical) {
    public Ship {
        vertical = vertical && type.length() > 1;
    }

    /** The ship that starts at a cell and extends in a direction. */
    public static Ship at(ShipType type, Coordinate start, Direction direction) {
        boolean backwards = direction == Direction.UP || direction == Direction.LEFT;
        Coordinate origin = backwards ? start.step(direction, type.length() - 1) : start;
        return new Ship(type, origin, direction.rowStep() != 0);
    }

    public int length() {
        return type.length();
    }

    public Direction direction() {
        return vertical ? Direction.DOWN : Direction.RIGHT;
    }

    /** The bottom-right cell. */
    public Coordinate end() {
        return origin.step(direction(), length() - 1);
    }

    public List<Coordinate> cells() {
        return Place.of(this).cells();
    }

    public boolean covers(Coordinate cell) {
        return Place.of(this).covers(cell);
    }

    /** The cells of the ocean that touch this ship by a side or a corner. */
    public List<Coordinate> surroundings(Size size) {
        List<Coordinate> around = new ArrayList<>();
        Coordinate end = end();
        for (int row = origin.row() - 1; row <= end.row() + 1; row++) {
            for (int column = origin.column() - 1; column <= end.column() + 1; column++) {
                Coordinate cell = new Coordinate(column, row);
                if (size.contains(cell) && !covers(cell)) {
                    around.add(cell);
                }
            }
        }
        return around;
    }

    /** Returns the ship with its orientation swapped and the same origin. */
    public Ship turned() {
        return new Ship(type, origin, !vertical);
    }
}
