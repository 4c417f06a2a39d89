package battleship.screen.history;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.record.library.GameList;
import battleship.record.library.SavedGame;
import battleship.screen.canvas.Area;
import battleship.screen.canvas.Canvas;
import battleship.screen.input.Control;
import battleship.screen.input.Layout;
import battleship.screen.page.Page;
import battleship.screen.widget.Footer;
import battleship.screen.widget.Frame;
import battleship.screen.widget.NewsLine;
import battleship.screen.widget.Scroll;
import battleship.terminal.input.Input;
import battleship.text.HistoryText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The saved games, newest first, and after them the files that cannot be read. */
public final class SavedGamesPage extends Page<View.SavedGames> {
    private static final int MAX_WIDTH = 124;

    /** In a narrower list the time and the rules are only told of the highlighted game. */
    private static final int WIDTH_FOR_ALL_COLUMNS = 110;

    private static final int DAY_WIDTH = "2000-01-01".length();
    private static final int DATE_WIDTH = "2000-01-01 00:00".length();
    private static final int RULES_WIDTH = 20;
    private static final int GAP = 2;
    private static final Set<Input.Key> TO_BUTTONS =
            EnumSet.of(Input.Key.TAB, Input.Key.BACK_TAB, Input.Key.LEFT, Input.Key.RIGHT);

    private final Scroll scroll = new Scroll();

    /** The list is found as it was left, after a question, a review or the records. */
    private View.@Nullable SavedGames listed;

    /** The row that the highlight is on, or goes back to from the buttons. */
    private int cursor;

    public SavedGamesPage(Scene scene) {
        super(scene);
    }

    @Override
    protected void onScene(View.@Nullable SavedGames before) {
        if (!view().equals(listed)) {
            listed = view();
            cursor = games() - view().selected();
        }
        if (isInList()) {
            focus(idOf(cursor));
        }
    }

    @Override
    public void onLayout(Layout layout) {
        scroll.moveTo(layout.list().top());
    }

    @Override
    public String heading(Translations texts) {
        return games() == 0 ? texts.say("games.title") : texts.say("games.count", games());
    }

    @Override
    public String keys(Frame frame) {
        return games() == 0 ? "choose" : isInList() ? "games" : "games.buttons";
    }

    /** The highlighted row in full, since its columns may be cut short. */
    @Override
    public List<NewsLine> lines(Frame frame) {
        HistoryText words = new HistoryText(frame.texts());
        if (cursor < games()) {
            List<String> cells = words.row(view().list(), numberAt(cursor));
            return List.of(
                    new NewsLine(cells.get(1) + " · " + cells.get(2) + " · " + cells.get(4), Ink.FAINT),
                    new NewsLine(cells.get(3), Ink.PLAIN));
        }
        return rows() == 0 ? List.of() : List.of(NewsLine.objection(words.unreadable(unreadableAt(cursor))));
    }

    private static Area column(Area body) {
        return body.inset(1, 0).centre(MAX_WIDTH, body.height());
    }

    /** Between the headings and a row that is left for the count of unreadable files. */
    private static Area list(Area body) {
        return column(body).below(2).above(Footer.USUAL_ROWS + 1);
    }

    @Override
    public Area draw(Frame frame, Area body) {
        Canvas canvas = frame.canvas();
        Area list = list(body);
        Area entries = list.left(list.width() - 1);
        if (games() == 0) {
            canvas.centre(
                    column(body).row(rows() == 0 ? list.height() / 2 : 1),
                    frame.texts().say("games.none"),
                    Ink.STRONG);
        } else {
            canvas.write(
                    column(body).row(1).after(GAP),
                    line(new HistoryText(frame.texts()).columns(), entries.width()),
                    Ink.ACCENT);
        }
        int top = scroll.topShowing(cursor, list.height(), rows());
        for (int row = top; row < Math.min(rows(), top + list.height()); row++) {
            drawRow(frame, entries.row(row - top), row);
        }
        frame.scrolls(list, top, rows());
        Scroll.drawBar(canvas, list.lastColumns(1), top, rows());
        if (rows() > games()) {
            canvas.write(
                    column(body).row(list.bottom() - body.y()),
                    frame.texts().say("games.unreadable", rows() - games()),
                    Ink.ERROR);
        }
        return column(body).lastRows(Footer.USUAL_ROWS);
    }

    private void drawRow(Frame frame, Area area, int row) {
        if (row >= games()) {
            Path file = unreadableAt(row).file();
            frame.entry(
                    new Control(Control.Kind.ENTRY, idOf(row), area, null, null, null),
                    frame.texts().say("games.unreadable.row", Objects.requireNonNullElse(file.getFileName(), file)),
                    Ink.ERROR);
            return;
        }
        SavedGame game = view().game(numberAt(row));
        frame.entry(
                Control.entry(idOf(row), area, new Intent.Numeral(numberAt(row))),
                line(new HistoryText(frame.texts()).row(view().list(), numberAt(row)), area.width()),
                view().list().isUnfinished(game) ? Ink.GOOD : Ink.PLAIN);
    }

    /** The widths do not follow from the rows in view, so that the columns stand still while the list scrolls. */
    private String line(List<String> cells, int width) {
        boolean all = width >= WIDTH_FOR_ALL_COLUMNS;
        String date = all ? cell(cells.get(1), DATE_WIDTH) : cell(cells.get(1).split(" ", -1)[0], DAY_WIDTH);
        String start = cell(cells.get(0), Math.max(3, String.valueOf(games()).length())) + date;
        String rules = all ? cell(cells.get(3), RULES_WIDTH) : "";
        int left = width - 2 * GAP - TextLayout.width(start + rules);
        // A match's score lengthens the last column.
        int players = !view().list().hasMatches() ? left / 2 : left / 3;
        return start + cell(cells.get(2), players) + rules + cells.get(4);
    }

    private static String cell(String text, int width) {
        return TextLayout.pad(TextLayout.fit(text, width), width + GAP);
    }

    @Override
    public @Nullable Intent onKey(Input.Key key, boolean repeated, Layout layout) {
        int step = layout.list().rowsOf(key);
        if (step != 0 && rows() > 0) {
            scroll.moveTo(layout.list().top() + (Math.abs(step) > 1 ? step : 0));
            highlight(isInList() || Math.abs(step) > 1 ? cursor + step : cursor);
        } else if (key == Input.Key.DELETE && isInList() && !isTyping()) {
            return onHighlighted(Command.DELETE);
        } else if (isInList() && TO_BUTTONS.contains(key)) {
            focus(scene().prompt().buttons().get(0));
        } else {
            Object focus = focus();
            Intent intent = super.onKey(key, false, layout);
            // A typed line or Escape resets the highlight, which is to stay where the player left it.
            if (intent != null) {
                focus(focus);
            }
            cursor = rowOf(focus()).orElse(cursor);
            return onHighlighted(intent);
        }
        return null;
    }

    /** A word typed without a number means the highlighted game. */
    private @Nullable Intent onHighlighted(@Nullable Intent intent) {
        return intent instanceof Command action && Command.ON_A_GAME.contains(action) && cursor < games()
                ? new Intent.OnGame(action, numberAt(cursor))
                : intent;
    }

    @Override
    public @Nullable Intent onMouse(Input.Mouse mouse, Layout layout) {
        int step = Scroll.rowsOf(mouse);
        if (step != 0 && rows() > 0) {
            scroll.moveTo(layout.list().top() + step);
            highlight(cursor + step);
            return null;
        }
        if (mouse.action() == Input.Mouse.Action.CLICK || mouse.action() == Input.Mouse.Action.MOVE) {
            layout.controls()
                    .under(mouse)
                    .ifPresent(control -> rowOf(control.id()).ifPresent(this::highlight));
        }
        return super.onMouse(mouse, layout);
    }

    private void highlight(int row) {
        cursor = Math.max(0, Math.min(rows() - 1, row));

        focus(idOf(cursor));
        moveOn();
    }

    private boolean isInList() {
        return rowOf(focus()).isPresent();
    }

    /** A game is known by its number, as the prompt prefers it. The unreadable files go on counting down, from 0. */
    private Object idOf(int row) {
        return new Intent.Numeral(numberAt(row));
    }

    private OptionalInt rowOf(@Nullable Object id) {
        return id instanceof Intent.Numeral number ? OptionalInt.of(games() - number.value()) : OptionalInt.empty();
    }

    private int numberAt(int row) {
        return games() - row;
    }

    private GameList.Unreadable unreadableAt(int row) {
        return view().list().unreadable().get(row - games());
    }

    private int games() {
        return view().list().games().size();
    }

    private int rows() {
        return games() + view().list().unreadable().size();
    }
}
