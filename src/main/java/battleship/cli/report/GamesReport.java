package battleship.cli.report;

import battleship.cli.arguments.Arguments;
import battleship.cli.system.Environment;
import battleship.cli.system.Failure;
import battleship.record.library.GameLibrary;
import battleship.record.library.GameList;
import battleship.record.library.SavedGame;
import battleship.record.library.Totals;
import battleship.terminal.Console;
import battleship.text.HistoryText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Style;
import java.time.Duration;
import java.util.AbstractList;
import java.util.List;

/** Prints the saved games and each player's totals as tables. */
public final class GamesReport {
    private static final Duration UNNOTICED_WAIT = Duration.ofMillis(800);

    private final Environment environment;
    private final Translations texts;
    private final Style style;

    public GamesReport(Arguments arguments) {
        this.environment = arguments.environment();
        this.texts = Translations.of(arguments.language());
        this.style = arguments.style();
    }

    public void print() {
        ProgressBar progress =
                new ProgressBar(environment, style, texts.say("progress.READING_GAMES") + " ", UNNOTICED_WAIT, false);
        GameList list = new GameLibrary(environment.dataFolder().orElse(null)).list(progress::update);
        progress.erase();
        if (list.isTooLong()) {
            throw Failure.unreadable(
                    list.unreadable().get(0).file(), list.unreadable().get(0).cause());
        }
        List<SavedGame> games = list.games();
        HistoryText words = new HistoryText(texts);
        table(rows(list, words));
        List<Totals> totals = Totals.of(list.withoutCopies());
        table(words.totalsTable(totals));
        table(words.matchesTable(totals));
        list.unreadable().forEach(bad -> print(words.unreadable(bad), Ink.ERROR));
        print(texts.say(games.isEmpty() ? "games.none" : "games.how"), Ink.PLAIN);
    }

    /** Each row is worded when it is asked for, since tens of thousands of them would fill a small heap. */
    private static List<List<String>> rows(GameList list, HistoryText words) {
        return new AbstractList<>() {
            @Override
            public List<String> get(int number) {
                return number == 0 ? words.columns() : words.row(list, number);
            }

            @Override
            public int size() {
                return list.games().size() + 1;
            }
        };
    }

    /** Headings with no row under them are left out. */
    private void table(List<List<String>> rows) {
        if (rows.size() == 1) {
            return;
        }
        Console console = environment.console();
        int columns = console == null ? Integer.MAX_VALUE : console.columns();
        List<Integer> widths = TextLayout.widths(rows);
        for (int row = 0; row < rows.size(); row++) {
            for (String line : TextLayout.foldedRow(rows.get(row), widths, columns)) {
                print(line, row == 0 ? Ink.STRONG : Ink.PLAIN);
            }
        }
        environment.out().println();
    }

    private void print(String line, Ink ink) {
        environment.out().println(style.paint(line, ink));
    }
}
