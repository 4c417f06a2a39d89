package battleship.game;

import java.util.ArrayList;
import java.util.List;

/** A ship on the ocean. Its origin is always its top-left cell, so two ships that lie alike are equal. */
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

    /** The ship turned a quarter about its first cell. */
    public Ship turned() {
        return new Ship(type, origin, !vertical);
    }
}
