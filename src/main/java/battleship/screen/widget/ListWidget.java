package battleship.screen.widget;

import battleship.screen.art.Area;
import battleship.terminal.Input;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;

/** Rows that scroll with the keys and the wheel. A list to choose from also has a cursor, which stays in sight. */
public final class ListWidget {
    private static final int WHEEL_ROWS = 3;

    private final boolean hasCursor;
    private int cursor;
    private int top;

    private ListWidget(boolean hasCursor) {
        this.hasCursor = hasCursor;
    }

    public static ListWidget toRead() {
        return new ListWidget(false);
    }

    public static ListWidget toChooseFrom() {
        return new ListWidget(true);
    }

    public int cursor() {
        return cursor;
    }

    /** Puts the cursor on that row. A list without a cursor scrolls to it. */
    public void moveTo(int row) {
        cursor = row;
        top = hasCursor ? top : row;
    }

    /** Draws the rows in sight, and leaves the last column to the scroll bar. */
    public void draw(Frame frame, Area area, int total, int rowHeight, ObjIntConsumer<Area> drawRow) {
        Scroll scrolled = new Scroll(area, rowHeight, 0, total).from(top);
        Scroll shown = hasCursor ? scrolled.showing(cursor) : scrolled;
        for (int row = shown.top(); row < Math.min(total, shown.top() + shown.visible()); row++) {
            drawRow.accept(shown.areaOf(row).left(area.width() - 1), row);
        }
        shown.drawBar(frame.canvas());
        frame.scrolls(shown);
    }

    /** Binds the keys that move through the list, unless there is nowhere to move. */
    public void bind(Keys keys, Scroll shown, Runnable afterMove) {
        if (hasCursor ? shown.total() > 1 : shown.hidden() > 0) {
            IntFunction<Runnable> by = rows -> () -> {
                move(rows, shown);
                afterMove.run();
            };
            String help = hasCursor ? "select" : "scroll";
            keys.run(help, by.apply(-1), Input.Key.UP)
                    .run(help, by.apply(1), Input.Key.DOWN)
                    .run("page", by.apply(-shown.visible()), Input.Key.PAGE_UP)
                    .run("page", by.apply(shown.visible()), Input.Key.PAGE_DOWN)
                    .run("ends", by.apply(-shown.total()), Input.Key.HOME)
                    .run("ends", by.apply(shown.total()), Input.Key.END);
        }
    }

    /** The wheel moves through the list, and the cursor follows the pointer. Returns whether either happened. */
    public boolean follow(Input.Mouse mouse, Scroll shown) {
        int notches = Scroll.notches(mouse);
        int row = shown.top() + (mouse.y() - shown.area().y()) / shown.rowHeight();
        if (notches != 0) {
            move(shown.hidden() > 0 ? notches * WHEEL_ROWS : notches, shown);
        } else if (hasCursor && shown.area().contains(mouse.x(), mouse.y()) && row < shown.total()) {
            top = shown.top();
            cursor = Math.min(row, top + shown.visible() - 1);
        } else {
            return false;
        }
        return true;
    }

    /** A step of one row scrolls only when the cursor reaches the edge. A longer move scrolls by the same amount. */
    private void move(int rows, Scroll shown) {
        top = shown.top() + (hasCursor && Math.abs(rows) == 1 ? 0 : rows);
        cursor = Math.max(0, Math.min(shown.total() - 1, cursor + rows));
    }
}
