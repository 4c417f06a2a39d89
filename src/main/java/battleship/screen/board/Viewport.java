package battleship.screen.board;

import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.Size;
import battleship.screen.canvas.Area;
import battleship.screen.widget.Scroll;
import battleship.terminal.input.Input;
import java.util.List;

/** The cursor on one ocean, and the part of that ocean which is in view. */
public final class Viewport {
    private static final int PAGE = 5;
    private static final int WHEEL_CELLS = 2;

    private final Size size;
    private Coordinate cursor = new Coordinate(0, 0);
    private Coordinate first = cursor;

    public Viewport(Size size) {
        this.size = size;
    }

    public Coordinate cursor() {
        return cursor;
    }

    public void moveTo(Coordinate cell) {
        cursor = new Coordinate(clamp(cell.column(), 0, size.width() - 1), clamp(cell.row(), 0, size.height() - 1));
    }

    /** Moves the cursor if the key is one that does, and tells whether it is. */
    public boolean move(Input.Key key) {
        Coordinate to = switch (key) {
            case UP, DOWN, LEFT, RIGHT -> cursor.step(Direction.valueOf(key.name()), 1);
            case HOME -> cursor.step(Direction.LEFT, Size.MAX_SIDE);
            case END -> cursor.step(Direction.RIGHT, Size.MAX_SIDE);
            case PAGE_UP -> cursor.step(Direction.UP, PAGE);
            case PAGE_DOWN -> cursor.step(Direction.DOWN, PAGE);
            default -> null;
        };
        if (to != null) {
            moveTo(to);
        }
        return to != null;
    }

    /** A held key stops at the edge; a fresh press steps off the ocean and onto the buttons. */
    public boolean stepsOff(Input.Key key, boolean repeated) {
        return key == Input.Key.DOWN && !repeated && cursor.row() == size.height() - 1;
    }

    /** Makes that view the one that later moves start from. */
    public void startFrom(Grid grid) {
        first = grid.first();
    }

    /** Scrolls for the wheel, or for a click or drag on the overview, and tells whether the mouse did either. */
    public boolean scrollWith(Input.Mouse mouse, Grid grid) {
        Area overview = grid.overview();
        boolean onOverview = overview.contains(mouse.x(), mouse.y());
        if (onOverview && (mouse.action() == Input.Mouse.Action.CLICK || mouse.action() == Input.Mouse.Action.DRAG)) {
            int row = (2 * (mouse.y() - overview.y()) + 1) * size.height() / (2 * overview.height());
            moveTo(new Coordinate(mouse.x() - overview.x(), row));
            first = new Coordinate(cursor.column() - grid.columns() / 2, cursor.row() - grid.rows() / 2);
            return true;
        }
        int cells = WHEEL_CELLS * Scroll.notches(mouse);
        if (cells == 0 || grid.isWhole() || !(onOverview || grid.cells().contains(mouse.x(), mouse.y()))) {
            return false;
        }
        Direction way = grid.rows() < size.height() ? Direction.DOWN : Direction.RIGHT;
        first = first.step(way, cells);
        moveTo(cursor.step(way, cells));
        return true;
    }

    /** The first cell of a view of that many cells, moved if need be to show each of those in turn. */
    Coordinate firstInView(int columns, int rows, List<Coordinate> shown) {
        int left = first.column();
        int top = first.row();
        for (Coordinate cell : shown) {
            left = bringIntoView(cell.column(), left, columns);
            top = bringIntoView(cell.row(), top, rows);
        }
        return new Coordinate(clamp(left, 0, size.width() - columns), clamp(top, 0, size.height() - rows));
    }

    /** A step scrolls by one; a jump lands in the middle, with its surroundings in sight. */
    private static int bringIntoView(int line, int first, int lines) {
        int nearest = clamp(first, line - lines + 1, line);
        return Math.abs(nearest - first) > 1 ? line - lines / 2 : nearest;
    }

    private static int clamp(int value, int lowest, int highest) {
        return Math.max(lowest, Math.min(highest, value));
    }
}
