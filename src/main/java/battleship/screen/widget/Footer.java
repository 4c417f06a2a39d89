package battleship.screen.widget;

import battleship.flow.Command;
import battleship.screen.art.Area;
import battleship.text.PromptText;
import battleship.text.TerminalText;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * The rows at the bottom of a prompt: the question with what is typed, then the buttons, then the keys that work.
 *
 * @param keys gives the line that lists the keys, for a width in columns
 * @param asks false while a shot is animated; the rows of the question and buttons then stay empty
 */
public record Footer(Frame frame, List<Command> buttons, IntFunction<String> keys, boolean asks) {
    /** The usual height of a prompt: two rows of news, the question, the buttons and the keys. */
    public static final int USUAL_ROWS = 5;

    /** Under a dialog there is one row each for the news, the question and the keys. */
    public static final int DIALOG_ROWS = 3;

    private static final int ROOM_TO_TYPE = 5;

    /** In a window this wide, the question, the buttons and the keys can share one row. */
    public static final int WIDE = 110;

    /** Returns the area for a prompt under a page's content. It is centred, and at most 80 columns wide. */
    public static Area under(Area content, Area body) {
        Area column = body.centre(80, body.height()).inset(1, 0);
        return column.below(Math.min(content.bottom() - body.y(), body.height() - USUAL_ROWS))
                .top(USUAL_ROWS);
    }

    /** Draws the footer at the bottom of the area, and returns the rows that are left for the news. */
    public Area draw(Area area) {
        if (area.height() == 2) {
            drawControls(area.lastRows(1).after(area.width() / 2));
            return area.above(asks ? drawQuestion(area.left(area.width() / 2)) : 1);
        }
        Area above = drawControls(area);
        return above.above(asks ? drawQuestion(above) : 1);
    }

    /** Draws the buttons and the keys, and returns the rows above them. */
    private Area drawControls(Area area) {
        List<List<Command>> buttonRows = buttonRows(area.width());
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

    /** Wraps the buttons into rows of at most that width. There is always at least one row. */
    private List<List<Command>> buttonRows(int width) {
        List<List<Command>> rows = new ArrayList<>(List.of(new ArrayList<>()));
        int used = 0;
        for (Command button : buttons) {
            if (used > 0 && used + frame.buttonWidth(button) > width) {
                rows.add(new ArrayList<>());
                used = 0;
            }
            rows.get(rows.size() - 1).add(button);
            used += frame.buttonWidth(button) + 1;
        }
        return rows;
    }

    /** Draws the question at the bottom of the room, and returns how many rows it takes. */
    private int drawQuestion(Area room) {
        List<String> rows = TerminalText.wrap(
                new PromptText(frame.texts()).question(frame.scene().prompt()), room.width() - ROOM_TO_TYPE);
        String typed = frame.page().line().tail(room.width() * 2 / 3);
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
