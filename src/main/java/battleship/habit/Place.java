package battleship.habit;

import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Ship;
import battleship.game.Size;
import java.util.ArrayList;
import java.util.List;

/** The cells of a ship of whatever type, or a single cell. Its four sides are included. */
public record Place(int left, int top, int right, int bottom) {
    public static Place of(Ship ship) {
        return new Place(
                ship.origin().column(),
                ship.origin().row(),
                ship.end().column(),
                ship.end().row());
    }

    public static Place of(Coordinate cell) {
        return new Place(cell.column(), cell.row(), cell.column(), cell.row());
    }

    static List<Place> allOf(Fleet fleet) {
        return fleet.ships().stream().map(Place::of).toList();
    }

    /** Every place of that length on an empty ocean. */
    static List<Place> all(int length, Size size) {
        List<Place> places = new ArrayList<>();
        for (int top = 0; top < size.height(); top++) {
            for (int left = 0; left < size.width(); left++) {
                if (left + length <= size.width()) {
                    places.add(new Place(left, top, left + length - 1, top));
                }
                if (length > 1 && top + length <= size.height()) {
                    places.add(new Place(left, top, left, top + length - 1));
                }
            }
        }
        return places;
    }

    public int length() {
        return right - left + bottom - top + 1;
    }

    boolean isVertical() {
        return bottom > top;
    }

    public List<Coordinate> cells() {
        List<Coordinate> cells = new ArrayList<>();
        for (int i = 0; i < length(); i++) {
            cells.add(isVertical() ? new Coordinate(left, top + i) : new Coordinate(left + i, top));
        }
        return cells;
    }

    /** Between their nearest cells; 0 if they overlap. */
    public int kingMovesTo(Place other) {
        return Math.max(columnsTo(other), rowsTo(other));
    }

    int columnsTo(Place other) {
        return Math.max(0, Math.max(other.left - right, left - other.right));
    }

    int rowsTo(Place other) {
        return Math.max(0, Math.max(other.top - bottom, top - other.bottom));
    }

    Place mirrored(Size size) {
        return new Place(size.width() - 1 - right, top, size.width() - 1 - left, bottom);
    }

    Place upsideDown(Size size) {
        return new Place(left, size.height() - 1 - bottom, right, size.height() - 1 - top);
    }

    Place transposed() {
        return new Place(top, left, bottom, right);
    }
}
