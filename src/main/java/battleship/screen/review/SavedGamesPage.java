package battleship.screen.review;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.record.GameList;
import battleship.record.SavedGame;
import battleship.screen.art.Area;
import battleship.screen.art.Canvas;
import battleship.screen.widget.Control;
import battleship.screen.widget.Footer;
import battleship.screen.widget.Frame;
import battleship.screen.widget.HitMap;
import battleship.screen.widget.Keys;
import battleship.screen.widget.ListWidget;
import battleship.screen.widget.NewsLine;
import battleship.screen.widget.Page;
import battleship.terminal.Input;
import battleship.text.HistoryText;
import battleship.text.TerminalText;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The saved games, newest first, and after them the files that cannot be read. */
public final class SavedGamesPage extends Page<View.SavedGames> {
    private static final int MAX_WIDTH = 124;

    /** A narrower list leaves out the time and the rules. The news still gives them for the highlighted game. */
    private static final int WIDTH_FOR_ALL_COLUMNS = 110;

    private static final int DAY_WIDTH = "2000-01-01".length();
    private static final int DATE_WIDTH = "2000-01-01 00:00".length();
    private static final int RULES_WIDTH = 20;
    private static final int GAP = 2;

    // The position of each column in a row that HistoryText gives.
    private static final int NUMBER = 0;
    private static final int DATE = 1;
    private static final int PLAYERS = 2;
    private static final int RULES = 3;
    private static final int STATE = 4;

    private final ListWidget list = withList(ListWidget.toChooseFrom());

    /** The view that was last listed. The cursor stays where it is when the player returns to the same view. */
    private View.@Nullable SavedGames listed;

    /** The width of the longest pair of names, or of the heading above them if that is wider. */
    private int widestPlayers;

    public SavedGamesPage(Scene scene) {
        super(scene);
    }

    @Override
    protected void onScene(View.@Nullable SavedGames before) {
        if (!view().equals(listed)) {
            listed = view();
            list.moveTo(games() - view().selected());
        }
        HistoryText words = new HistoryText(Translations.of(scene().language()));
        widestPlayers = view().list().games().stream()
                .map(SavedGame::players)
                .distinct()
                .map(players -> TerminalText.width(words.players(players)))
                .reduce(TerminalText.width(words.columns().get(PLAYERS)), Math::max);
    }

    @Override
    protected Object defaultFocus() {
        return scene().question() == Question.SAVED_GAMES ? Focus.LIST : super.defaultFocus();
    }

    @Override
    public String heading(Translations texts) {
        return games() == 0 ? texts.say("games.title") : texts.say("games.count", games());
    }

    /** Repeats the highlighted row in full, because its columns may be cut short. */
    @Override
    public List<NewsLine> lines(Frame frame) {
        HistoryText words = new HistoryText(frame.texts());
        if (list.cursor() < games()) {
            List<String> cells = words.row(view().list(), numberAt(list.cursor()));
            return List.of(
                    new NewsLine(cells.get(DATE) + " · " + cells.get(PLAYERS) + " · " + cells.get(STATE), Ink.FAINT),
                    new NewsLine(cells.get(RULES), Ink.PLAIN));
        }
        return rows() == 0 ? List.of() : List.of(NewsLine.objection(words.unreadable(unreadableAt(list.cursor()))));
    }

    @Override
    public Area draw(Frame frame, Area body) {
        Canvas canvas = frame.canvas();
        Area column = body.inset(1, 0).centre(MAX_WIDTH, body.height());
        Area table = column.above(Footer.USUAL_ROWS);
        // The headings stand above the rows, and the count of unreadable files below them.
        Area entries = table.below(2).above(1);
        if (games() == 0) {
            canvas.centre(
                    table.row(rows() == 0 ? entries.height() / 2 : 1),
                    frame.texts().say("games.none"),
                    Ink.STRONG);
        } else {
            canvas.write(
                    table.row(1).after(GAP),
                    line(new HistoryText(frame.texts()).columns(), entries.width() - 1),
                    Ink.ACCENT);
        }
        list.draw(frame, entries, rows(), 1, (area, row) -> drawRow(frame, area, row));
        if (rows() > games()) {
            canvas.write(table.lastRows(1), frame.texts().say("games.unreadable", rows() - games()), Ink.ERROR);
        }
        return column.lastRows(Footer.USUAL_ROWS);
    }

    private void drawRow(Frame frame, Area area, int row) {
        Object id = row == list.cursor() ? Focus.LIST : null;
        if (row >= games()) {
            Path file = unreadableAt(row).file();
            frame.entry(
                    new Control(Control.Kind.ENTRY, id, area, null),
                    frame.texts().say("games.unreadable.row", Objects.requireNonNullElse(file.getFileName(), file)),
                    Ink.ERROR);
            return;
        }
        SavedGame game = view().game(numberAt(row));
        frame.entry(
                new Control(Control.Kind.ENTRY, id, area, new Intent.Numeral(numberAt(row))),
                line(new HistoryText(frame.texts()).row(view().list(), numberAt(row)), area.width()),
                view().list().isUnfinished(game) ? Ink.GOOD : Ink.PLAIN);
    }

    /** Formats one row. The widths do not depend on the rows in sight, so the columns stay still during scrolling. */
    private String line(List<String> cells, int width) {
        boolean all = width >= WIDTH_FOR_ALL_COLUMNS;
        String date =
                all ? cell(cells.get(DATE), DATE_WIDTH) : cell(cells.get(DATE).split(" ", -1)[0], DAY_WIDTH);
        String start =
                cell(cells.get(NUMBER), Math.max(3, String.valueOf(games()).length())) + date;
        int left = width - 2 * GAP - TerminalText.width(start) - (all ? RULES_WIDTH + GAP : 0);
        // A match's score lengthens the last column.
        int share = view().list().hasMatches() ? left / 3 : left / 2;
        // If the names need less than their share, the next column gets the rest.
        int players = Math.min(share, widestPlayers);
        String rules = all ? cell(cells.get(RULES), RULES_WIDTH + share - players) : "";
        return start + cell(cells.get(PLAYERS), players) + rules + cells.get(STATE);
    }

    private static String cell(String text, int width) {
        return TerminalText.pad(TerminalText.fit(text, width), width + GAP);
    }

    @Override
    protected void bind(Keys keys, HitMap map) {
        if (focus() == Focus.LIST) {
            if (list.cursor() < games()) {
                keys.answer("open", new Intent.Numeral(numberAt(list.cursor())), Input.Key.ENTER)
                        .answer("delete", isTyping() ? null : Command.DELETE, Input.Key.DELETE);
            }
            Object button = map.controls().firstButton(Focus.LIST);
            bindFocus(keys, "toButtons", button, Input.Key.TAB);
            bindFocus(keys, Keys.UNLISTED, button, Input.Key.LEFT, Input.Key.RIGHT);
        }
    }

    /** A command that is given without a game's number applies to the highlighted game. */
    @Override
    protected @Nullable Intent afterInput(@Nullable Intent intent) {
        return intent instanceof Command action && Command.ON_A_GAME.contains(action) && list.cursor() < games()
                ? new Intent.OnGame(action, numberAt(list.cursor()))
                : intent;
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
