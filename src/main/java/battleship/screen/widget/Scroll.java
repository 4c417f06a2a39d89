package battleship.screen.widget;

import battleship.screen.art.Area;
import battleship.screen.art.Canvas;
import battleship.terminal.Input;
import battleship.theme.Ink;

/**
 * Where a list was drawn, and how far it was scrolled.
 *
 * @param top the index of the first row in sight
 */
public record Scroll(Area area, int rowHeight, int top, int total) {
    public static final Scroll NONE = new Scroll(Area.NONE, 1, 0, 0);

    /** Returns -1 for a notch of the wheel upwards, 1 for one downwards, and 0 for anything else. */
    public static int notches(Input.Mouse mouse) {
        return switch (mouse.action()) {
            case WHEEL_UP -> -1;
            case WHEEL_DOWN -> 1;
            default -> 0;
        };
    }

    public int visible() {
        return area.height() / rowHeight;
    }

    public int hidden() {
        return Math.max(0, total - visible());
    }

    /** The same list scrolled to that row, or as near as its ends allow. */
    Scroll from(int row) {
        return new Scroll(area, rowHeight, Math.max(0, Math.min(row, hidden())), total);
    }

    /** The same list, scrolled just enough to show that row. */
    Scroll showing(int row) {
        return from(Math.max(row - visible() + 1, Math.min(top, row)));
    }

    /** A row that is out of sight has an empty area. */
    Area areaOf(int row) {
        return row < top ? Area.NONE : area.below((row - top) * rowHeight).top(rowHeight);
    }

    /** Draws a scroll bar in the last column, unless the whole list is in sight. */
    void drawBar(Canvas canvas) {
        if (hidden() > 0) {
            Area column = area.lastColumns(1);
            int length = Math.max(1, column.height() * visible() / total);
            canvas.fill(column, "│", Ink.FAINT);
            canvas.fill(
                    column.below(top * (column.height() - length) / hidden()).top(length), "█", Ink.ACCENT);
        }
    }
}
