package battleship.layout.grid;

import battleship.game.Coordinate;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.Spacing;

/** A {@link Shape} in its place. It has a ship's length but no type, since types of one length pack alike. */
public record Block(int length, int column, int row, int width, int height) {
    static Block of(Ship ship, Spacing spacing) {
        Coordinate origin = ship.origin();
        return Shape.of(ship.length(), ship.vertical(), spacing).at(origin.column(), origin.row());
    }

    public Ship toShip(ShipType type) {
        return new Ship(type, new Coordinate(column, row), isVertical());
    }

    public boolean isVertical() {
        return height > width;
    }

    public boolean isOneCell() {
        return width == 1 && height == 1;
    }

    int columnAfter() {
        return column + width;
    }

    int rowAfter() {
        return row + height;
    }

    public boolean overlaps(Block other) {
        return column < other.columnAfter()
                && other.column < columnAfter()
                && row < other.rowAfter()
                && other.row < rowAfter();
    }

    /** Measured between middles, since corners would treat one end of the ocean differently from the other. */
    public boolean isWithin(int columns, int rows, Block other) {
        return Math.abs(column + columnAfter() - other.column - other.columnAfter()) <= 2 * columns
                && Math.abs(row + rowAfter() - other.row - other.rowAfter()) <= 2 * rows;
    }

    public Block mirroredLeftToRight(FreeCells grid) {
        return new Block(length, grid.width() - columnAfter(), row, width, height);
    }

    public Block mirroredTopToBottom(FreeCells grid) {
        return new Block(length, column, grid.height() - rowAfter(), width, height);
    }

    /** The columns that it covers, a bit each. */
    int columnBits() {
        return ((1 << width) - 1) << column;
    }
}
