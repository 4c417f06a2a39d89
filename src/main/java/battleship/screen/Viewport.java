package battleship.screen;

import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.Size;

/** The cursor on one ocean, and the part of that ocean which is in view. */
final class Viewport {
    private Coordinate cursor = new Coordinate(0, 0);
    private int left;
    private int top;

    Coordinate cursor() {
        return cursor;
    }

    void moveTo(Coordinate cell, Size size) {
        cursor = new Coordinate(clamp(cell.column(), 0, size.width() - 1), clamp(cell.row(), 0, size.height() - 1));
    }

    /** Shifts the view, and takes the cursor along. */
    void scroll(Direction direction, int cells, Size size) {
        left += direction.columnStep() * cells;
        top += direction.rowStep() * cells;
        moveTo(cursor.step(direction, cells), size);
    }

    /** The first cell of a view of that many cells, moved as little as it takes to show the cursor. */
    Coordinate follow(int columns, int rows, Size size) {
        moveTo(cursor, size);
        left = clamp(clamp(left, cursor.column() - columns + 1, cursor.column()), 0, size.width() - columns);
        top = clamp(clamp(top, cursor.row() - rows + 1, cursor.row()), 0, size.height() - rows);
        return new Coordinate(left, top);
    }

    private static int clamp(int value, int lowest, int highest) {
        return Math.max(lowest, Math.min(highest, value));
    }
}
