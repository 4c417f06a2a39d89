package battleship.cli;

import battleship.record.library.GameList;
import battleship.record.library.SavedGame;
import battleship.record.library.Totals;
import battleship.terminal.Console;
import battleship.text.HistoryText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Style;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** Prints the saved games and each player's totals as tables. */
final class GamesReport {
    private final PrintWriter out;
    private final Translations texts;
    private final Style style;
    private final int columns;

    GamesReport(Environment environment, Translations texts, Style style) {
        Console console = environment.console();
        this.out = environment.out();
        this.texts = texts;
        this.style = style;
        this.columns = console == null ? Integer.MAX_VALUE : console.columns();
    }

    void print(GameList list) {
        List<SavedGame> games = list.games();
        HistoryText words = new HistoryText(texts);
        List<List<String>> rows = new ArrayList<>(List.of(words.columns()));
        for (SavedGame game : games) {
            rows.add(words.row(rows.size(), game));
        }
        table(rows);
        table(words.totalsTable(Totals.of(games)));
        list.unreadable().forEach(bad -> print(words.unreadable(bad), Ink.ERROR));
        print(texts.say(games.isEmpty() ? "games.none" : "games.how"), Ink.PLAIN);
    }

    /** Headings with no row under them are left out. */
    private void table(List<List<String>> rows) {
        if (rows.size() == 1) {
            return;
        }
        Ink ink = Ink.STRONG;
        for (List<String> lines : TextLayout.foldedTable(rows, columns)) {
            for (String line : lines) {
                print(line, ink);
            }
            ink = Ink.PLAIN;
        }
        out.println();
    }

    private void print(String line, Ink ink) {
        out.println(style.paint(line, ink));
    }
}
