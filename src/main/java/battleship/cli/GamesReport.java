package battleship.cli;

import battleship.flow.scene.Seat;
import battleship.game.Level;
import battleship.game.Player;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.Side;
import battleship.record.library.Library;
import battleship.record.library.SavedGame;
import battleship.record.library.Totals;
import battleship.terminal.Console;
import battleship.text.PromptText;
import battleship.text.RefusalText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Style;
import java.io.PrintWriter;
import java.time.LocalDateTime;
import java.time.ZoneId;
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

    void print(Library library) {
        List<SavedGame> games = library.games();
        List<List<String>> rows = new ArrayList<>();
        for (SavedGame game : games) {
            rows.add(List.of(
                    String.valueOf(rows.size() + 1), date(game), players(game), rules(game.rules()), state(game)));
        }
        table("games.columns", rows);
        table("games.totals", Totals.of(games).stream().map(this::row).toList());
        for (Library.Unreadable bad : library.unreadable()) {
            print(
                    new RefusalText(texts)
                            .unreadable(
                                    bad.file(), bad.cause().line(), bad.cause().fault()),
                    Ink.ERROR);
        }
        print(texts.say(games.isEmpty() ? "games.none" : "games.how"), Ink.PLAIN);
    }

    private void table(String headings, List<List<String>> rows) {
        if (rows.isEmpty()) {
            return;
        }
        List<List<String>> all =
                new ArrayList<>(List.of(List.of(texts.say(headings).split(";", -1))));
        all.addAll(rows);
        Ink ink = Ink.STRONG;
        for (List<String> lines : TextLayout.foldedTable(all, columns)) {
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

    private static String date(SavedGame game) {
        LocalDateTime local = LocalDateTime.ofInstant(game.date(), ZoneId.systemDefault());
        return local.toLocalDate() + " " + local.toLocalTime().withSecond(0).withNano(0);
    }

    private String players(SavedGame game) {
        String second = game.players().two() instanceof Player.Computer computer
                ? texts.say("computerAt", computer.level())
                : texts.name(Seat.of(game.players(), Side.TWO));
        return texts.name(Seat.of(game.players(), Side.ONE)) + " - " + second;
    }

    private String rules(Rules rules) {
        for (Preset preset : Preset.values()) {
            if (preset.rules().with(rules.size()).equals(rules)) {
                return texts.name(List.of(rules.size(), preset));
            }
        }
        return new PromptText(texts).rules(rules);
    }

    private String state(SavedGame game) {
        Side winner = game.winner().orElse(null);
        String state;
        if (winner != null) {
            state = texts.say(
                    game.resigned() ? "games.resigned" : "games.won",
                    Seat.of(game.players(), winner),
                    game.shots().get(winner));
        } else {
            state = texts.say(
                    game.placing() ? "games.placing" : "games.underWay",
                    game.shots().one() + game.shots().two());
        }
        return game.aids().isEmpty() ? state : texts.say("games.practice", state);
    }

    private List<String> row(Totals totals) {
        List<String> levels = new ArrayList<>();
        for (Level level : Level.values()) {
            Totals.Score score = totals.againstLevels().get(level);
            if (score != null) {
                levels.add(texts.name(level) + " " + score.wins() + "-" + score.losses());
            }
        }
        return List.of(
                texts.name(new Seat(totals.side(), Player.human(totals.name()))),
                String.valueOf(totals.games()),
                String.valueOf(totals.wins()),
                totals.shots() == 0 ? "-" : texts.name((double) totals.hits() / totals.shots()),
                totals.bestGame().isEmpty()
                        ? "-"
                        : texts.say("games.best", totals.bestGame().getAsInt()),
                levels.isEmpty() ? "-" : texts.name(levels));
    }
}
