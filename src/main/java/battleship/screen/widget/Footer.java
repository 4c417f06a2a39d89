package battleship.screen.widget;

import battleship.flow.Command;
import battleship.screen.art.Area;
import battleship.text.PromptText;
import battleship.text.TerminalText;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;

/** The bottom of a prompt's area, from below: the keys that work, the buttons, and the question with what is typed. */
public record Footer(Frame frame, Area area) {
    /** Two rows of news, the question, the buttons and the keys. */
    public static final int USUAL_ROWS = 5;

    private static final int ROOM_TO_TYPE = 5;

    /** In a window this wide, the question, the buttons and the keys can share one row. */
    public static final int WIDE = 110;

    /** Under a page's content, which is centred in the body, and as wide as the classic terminal. */
    public static Area under(Area content, Area body) {
        Area column = body.centre(80, body.height()).inset(1, 0);
        return column.below(Math.min(content.bottom() - body.y(), body.height() - USUAL_ROWS))
                .top(USUAL_ROWS);
    }

    /** Returns the rows that are left for the news. While a shot is shown nothing is asked, but the rows stay. */
    public Area draw(InputLine line, List<Command> buttons, IntFunction<String> keys, boolean asks) {
        if (area.height() == 2) {
            Area last = area.lastRows(1);
            new Footer(frame, last.after(last.width() / 2)).controls(buttons, keys, asks);
            return area.above(asks ? question(area.left(area.width() / 2), line) : 1);
        }
        Area above = controls(buttons, keys, asks);
        return above.above(asks ? question(above, line) : 1);
    }

    /** Returns the rows above them. */
    private Area controls(List<Command> buttons, IntFunction<String> keys, boolean asks) {
        List<List<Command>> buttonRows =
                fold(buttons, command -> TerminalText.width(frame.label(command)) + 2, 1, area.width());
        int keyRows = area.height() < USUAL_ROWS ? 0 : 1;
        Area above = area.above(keyRows + buttonRows.size());
        Area rest = area.below(above.height());
        for (int row = 0; row < buttonRows.size(); row++) {
            rest = area.row(above.height() + row);
            for (Command command : asks ? buttonRows.get(row) : List.<Command>of()) {
                rest = rest.after(frame.button(rest.x(), rest.y(), command) + 1 - rest.x());
            }
        }
        Area hints = keyRows == 0 ? rest.after(rest.x() > area.x() ? 1 : 0) : area.lastRows(keyRows);
        frame.canvas().write(hints, keys.apply(hints.width()), Ink.FAINT);
        return above;
    }

    /** Items in rows of at most that width, with at least one row. */
    private static <T> List<List<T>> fold(List<T> items, ToIntFunction<T> columns, int gap, int width) {
        List<List<T>> rows = new ArrayList<>(List.of(new ArrayList<>()));
        int used = 0;
        for (T item : items) {
            if (used > 0 && used + columns.applyAsInt(item) > width) {
                rows.add(new ArrayList<>());
                used = 0;
            }
            rows.get(rows.size() - 1).add(item);
            used += columns.applyAsInt(item) + gap;
        }
        return rows;
    }

    /** Returns how many of the last rows it took. */
    private int question(Area room, InputLine line) {
        List<String> rows = TerminalText.wrap(
                new PromptText(frame.texts()).question(frame.scene().prompt()), room.width() - ROOM_TO_TYPE);
        String typed = line.tail(room.width() * 2 / 3);
        for (int i = Math.max(0, rows.size() - room.height()); i < rows.size(); i++) {
            Area row = room.row(room.height() - rows.size() + i);
            frame.canvas().fill(row, " ", Ink.PLAIN);
            if (i < rows.size() - 1) {
                frame.canvas().write(row, rows.get(i), frame.accent());
            } else {
                String last = TerminalText.fit(rows.get(i), row.width() - TerminalText.width(typed) - 2) + " ";
                frame.canvas().write(frame.canvas().write(row, last, frame.accent()), typed + "_", Ink.STRONG);
            }
        }
        return rows.size();
    }
}
