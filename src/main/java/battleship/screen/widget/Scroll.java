package battleship.screen.widget;

import battleship.screen.canvas.Area;
import battleship.screen.canvas.Canvas;
import battleship.terminal.input.Input;
import battleship.theme.Ink;

/** How far a list that is longer than its area has been scrolled. */
public final class Scroll {

    private int top;

    /** Where a list was drawn, and which of its rows was the first in sight. */
    public record Window(Area area, int rowHeight, int top, int total) {
        public static final Window NONE = new Window(Area.NONE, 1, 0, 0);

        public int visible() {
            return area.height() / rowHeight;
        }

        public int hidden() {
            return Math.max(0, total - visible());
        }
    }

    /** Negative for the wheel's way up, and 0 for anything but the wheel. */
    public static int notches(Input.Mouse mouse) {
        return mouse.action() == Input.Mouse.Action.WHEEL_UP
                ? -1
                : mouse.action() == Input.Mouse.Action.WHEEL_DOWN ? 1 : 0;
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
