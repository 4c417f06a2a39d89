package battleship.game;

import java.util.ArrayList;
import java.util.List;

/**
 * Where a ship lies, whatever its type: a straight line of cells, or a single cell. All four edges are inclusive, so
 * {@code new Place(1, 0, 3, 0)} is b1, c1 and d1.
 */
public record Place(int left, int top, int right, int bottom) {
    /** The place that starts at a cell and runs down or to the right. */
    public static Place from(int column, int row, int length, boolean vertical) {
        return vertical
                ? new Place(column, row, column, row + length - 1)
                : new Place(column, row, column + length - 1, row);
    }

    public static Place of(Ship ship) {
        return from(ship.origin().column(), ship.origin().row(), ship.length(), ship.vertical());
    }

    public static Place of(Coordinate cell) {
        return from(cell.column(), cell.row(), 1, false);
    }

    public static List<Place> allOf(Fleet fleet) {
        return fleet.ships().stream().map(Place::of).toList();
    }

    /**
     * Every place of that length on an empty ocean: the horizontal ones in reading order, then the vertical ones.
     * Seeded games depend on this order.
     */
    public static List<Place> all(int length, Size size) {
        List<Place> places = new ArrayList<>(2 * size.area());
        for (boolean vertical : length == 1 ? List.of(false) : List.of(false, true)) {
            Place first = from(0, 0, length, vertical);
            for (int row = 0; row + first.bottom < size.height(); row++) {
                for (int column = 0; column + first.right < size.width(); column++) {
                    places.add(from(column, row, length, vertical));
                }
            }
        }
        return places;
    }

    public Ship toShip(ShipType type) {
        return new Ship(type, new Coordinate(left, top), isVertical());
    }

    public int length() {
        return right - left + bottom - top + 1;
    }

    public boolean isVertical() {
        return bottom > top;
    }

    public List<Coordinate> cells() {
        List<Coordinate> cells = new ArrayList<>(length());
        for (int i = 0; i < length(); i++) {
            cells.add(isVertical() ? new Coordinate(left, top + i) : new Coordinate(left + i, top));
        }
        return cells;
    }

    public boolean covers(Coordinate cell) {
        return cell.column() >= left && cell.column() <= right && cell.row() >= top && cell.row() <= bottom;
    }

    /** The distance between the nearest cells of the two places: 0 if they overlap, and 1 if they touch. */
    public int kingMovesTo(Place other) {
        return Math.max(columnsTo(other), rowsTo(other));
    }

    public int columnsTo(Place other) {
        return Math.max(0, Math.max(other.left - right, left - other.right));
    }

    public int rowsTo(Place other) {
        return Math.max(0, Math.max(other.top - bottom, top - other.bottom));
    }

    /** This place with the ocean's left and right swapped. */
    public Place mirrored(Size size) {
        return new Place(size.width() - 1 - right, top, size.width() - 1 - left, bottom);
    }

    public Place upsideDown(Size size) {
        return new Place(left, size.height() - 1 - bottom, right, size.height() - 1 - top);
    }

    /** This place with rows and columns swapped. */
    public Place transposed() {
        return new Place(top, left, bottom, right);
    }
}
