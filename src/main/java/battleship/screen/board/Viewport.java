package battleship.screen.board;

import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.Size;
import battleship.screen.art.Area;
import battleship.screen.widget.Scroll;
import battleship.terminal.Input;
import java.util.List;

/** The cursor on one ocean, and the part of that ocean which is in view. */
public final class Viewport {
    private static final int PAGE = 5;
    private static final int WHEEL_ROWS = 2;

    private final Size size;
    private Coordinate cursor = new Coordinate(0, 0);
    private int top;

    public Viewport(Size size) {
        this.size = size;
    }

    public Coordinate cursor() {
        return cursor;
    }

    public void moveTo(Coordinate cell) {
        cursor = new Coordinate(clamp(cell.column(), 0, size.width() - 1), clamp(cell.row(), 0, size.height() - 1));
    }

    /** The cell that a key leads to from the cursor. It may lie outside the ocean. */
    public Coordinate after(Input.Key key) {
        return switch (key) {
            case HOME -> cursor.step(Direction.LEFT, Size.MAX_SIDE);
            case END -> cursor.step(Direction.RIGHT, Size.MAX_SIDE);
            case PAGE_UP -> cursor.step(Direction.UP, PAGE);
            case PAGE_DOWN -> cursor.step(Direction.DOWN, PAGE);
            default -> cursor.step(Direction.valueOf(key.name()), 1);
        };
    }

    /** Whether the key moves the focus from the ocean to the buttons. A held key stops at the last row instead. */
    public boolean stepsOff(Input.Key key, boolean repeated) {
        return key == Input.Key.DOWN && !repeated && cursor.row() == size.height() - 1;
    }

    /** Remembers the scroll position that was drawn, so that later scrolling starts from it. */
    public void startFrom(Grid grid) {
        top = grid.top();
    }

    /** Scrolls for the wheel, or for a click in the upper or lower half of the margin. Returns whether it scrolled. */
    public boolean scrollWith(Input.Mouse mouse, Grid grid) {
        Area margin = grid.margin().inset(-1, 0);
        boolean onCells = grid.cellUnder(mouse).isPresent();
        int rows = onCells ? WHEEL_ROWS * Scroll.notches(mouse) : 0;
        if (!onCells && mouse.action() == Input.Mouse.Action.CLICK && margin.contains(mouse.x(), mouse.y())) {
            rows = (2 * (mouse.y() - margin.y()) < margin.height() ? -1 : 1) * (grid.rows() - 1);
        }
        if (rows == 0 || grid.isWhole()) {
            return false;
        }
        top = clamp(top + rows, 0, size.height() - grid.rows());
        moveTo(new Coordinate(cursor.column(), clamp(cursor.row(), top, top + grid.rows() - 1)));
        return true;
    }

    /** The first visible row, after scrolling as far as needed to show each of the cells in turn. */
    int topInView(int rows, List<Coordinate> shown) {
        int first = top;
        for (Coordinate cell : shown) {
            first = bringIntoView(cell.row(), first, rows);
        }
        return clamp(first, 0, size.height() - rows);
    }

    /** A move of one row scrolls by one row. A longer jump centres the row, so that its surroundings are visible. */
    private static int bringIntoView(int line, int first, int lines) {
        int nearest = clamp(first, line - lines + 1, line);
        return Math.abs(nearest - first) > 1 ? line - lines / 2 : nearest;
    }

    private static int clamp(int value, int lowest, int highest) {
        return Math.max(lowest, Math.min(highest, value));
    }
}
