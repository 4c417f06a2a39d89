package battleship.cli;

import battleship.bench.Statistics;
import battleship.bench.Trial;
import battleship.game.Level;
import battleship.game.Rules;
import battleship.game.Seed;
import battleship.text.PromptText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Style;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;

/** Prints what a bench measures, as text or as CSV. */
record BenchReport(PrintWriter out, Translations texts, Style style, boolean speech) {
    private static final int BAR_WIDTH = 50;

    void printTitle(Level level, Rules rules, Seed seed, int games) {
        print(texts.say("bench.title", level, games, seed.value()), Ink.STRONG);
        print(new PromptText(texts).rules(rules), Ink.PLAIN);
    }

    void printRows(List<Trial> trials) {
        out.println("game,shots,slowest_ms");
        for (int game = 0; game < trials.size(); game++) {
            Trial trial = trials.get(game);
            out.format(Locale.ROOT, "%d,%d,%.3f%n", game + 1, trial.shots(), trial.slowestNanos() / 1e6);
        }
    }

    void printStatistics(Statistics statistics) {
        String mean = texts.decimal(statistics.shots().mean(), 2);
        String error = texts.decimal(statistics.shots().standardError(), 2);
        print(
                texts.say("bench.mean", mean, error, statistics.median(), statistics.fewest(), statistics.most()),
                Ink.STRONG);
        int tallest = statistics.histogram().stream()
                .mapToInt(Statistics.Bar::games)
                .max()
                .orElse(1);
        for (Statistics.Bar bar : statistics.histogram()) {
            String range = bar.from() == bar.to() ? String.valueOf(bar.from()) : bar.from() + "-" + bar.to();
            String drawn = speech ? "" : "█".repeat((bar.games() * BAR_WIDTH + tallest - 1) / tallest);
            print(TextLayout.padLeft(range, 8) + " " + drawn + " " + bar.games(), Ink.PLAIN);
        }
        String average = texts.decimal(statistics.millisPerMove(), 3);
        print(texts.say("bench.time", average, texts.decimal(statistics.slowestMillis(), 1)), Ink.PLAIN);
    }

    private void print(String line, Ink ink) {
        out.println(style.paint(line, ink));
        out.flush();
    }
}
