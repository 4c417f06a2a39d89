package battleship.cli.report;

import battleship.cli.arguments.Arguments;
import battleship.cli.system.Environment;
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
import java.util.ArrayList;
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
        List<SavedGame> games = list.games();
        HistoryText words = new HistoryText(texts);
        List<List<String>> rows = new ArrayList<>(List.of(words.columns()));
        for (int number = 1; number <= games.size(); number++) {
            rows.add(words.row(list, number));
        }
        table(rows);
        List<Totals> totals = Totals.of(list.withoutCopies());
        table(words.totalsTable(totals));
        table(words.matchesTable(totals));
        list.unreadable().forEach(bad -> print(words.unreadable(bad), Ink.ERROR));
        print(texts.say(games.isEmpty() ? "games.none" : "games.how"), Ink.PLAIN);
    }

    /** Headings with no row under them are left out. */
    private void table(List<List<String>> rows) {
        if (rows.size() == 1) {
            return;
        }
        Console console = environment.console();
        int columns = console == null ? Integer.MAX_VALUE : console.columns();
        Ink ink = Ink.STRONG;
        for (List<String> lines : TextLayout.foldedTable(rows, columns)) {
            for (String line : lines) {
                print(line, ink);
            }
            ink = Ink.PLAIN;
        }
        environment.out().println();
    }

    private void print(String line, Ink ink) {
        environment.out().println(style.paint(line, ink));
    }
}
