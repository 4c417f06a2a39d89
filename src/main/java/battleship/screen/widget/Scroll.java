package battleship.screen.widget;

import battleship.screen.canvas.Area;
import battleship.screen.canvas.Canvas;
import battleship.terminal.input.Input;
import battleship.theme.Ink;

/** How far a list that is longer than its area has been scrolled. */
public final class Scroll {
    private static final int WHEEL_ROWS = 3;

    private int top;

    /** By how many rows a key moves in a list with that many in sight; 0 for any other key. */
    public static int rowsOf(Input.Key key, int visible, int total) {
        return switch (key) {
            case UP -> -1;
            case DOWN -> 1;
            case PAGE_UP -> -visible;
            case PAGE_DOWN -> visible;
            case HOME -> -total;
            case END -> total;
            default -> 0;
        };
    }

    public static int rowsOf(Input.Mouse mouse) {
        return switch (mouse.action()) {
            case WHEEL_UP -> -WHEEL_ROWS;
            case WHEEL_DOWN -> WHEEL_ROWS;
            default -> 0;
        };
    }

    /** The first row in sight. */
    public int top(int visible, int total) {
        return Math.max(0, Math.min(top, total - visible));
    }

    /** The same, but as far on or back as it takes to show that row. */
    public int topShowing(int row, int visible, int total) {
        return Math.max(row - visible + 1, Math.min(top(visible, total), row));
    }

    public void moveTo(int row) {
        top = row;
    }

    /** Draws nothing beside a list that is whole. */
    public static void drawBar(Canvas canvas, Area column, int top, int total) {
        int visible = column.height();
        if (total > visible) {
            int length = Math.max(1, visible * visible / total);
            canvas.fill(column, "│", Ink.FAINT);
            canvas.fill(
                    column.below(top * (visible - length) / (total - visible)).top(length), "█", Ink.ACCENT);
        }
    }
}
