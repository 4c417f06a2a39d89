package battleship.cli;

import battleship.cli.arguments.Arguments;
import battleship.cli.arguments.Options;
import battleship.computer.Bench;
import battleship.computer.MeanShots;
import battleship.computer.Statistics;
import battleship.computer.Trial;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Level;
import battleship.game.Rules;
import battleship.game.Seed;
import battleship.game.Ship;
import battleship.record.format.FleetsFile;
import battleship.record.format.UnreadableFile;
import battleship.text.PromptText;
import battleship.text.TerminalText;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Style;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** The {@code bench} command. It lets the computer sink many fleets, and prints the results as text or as CSV. */
final class BenchReport {
    private static final int DEFAULT_GAMES = 1000;
    private static final int BAR_WIDTH = 50;

    /** From this game of a series on, the rival is taken to have learned the player's habits. */
    private static final int FIRST_KNOWN_GAME = 6;

    private final Arguments arguments;
    private final PrintWriter out;
    private final Translations texts;
    private final Style style;

    BenchReport(Arguments arguments) {
        this.arguments = arguments;
        this.out = arguments.environment().out();
        this.texts = Translations.of(arguments.language());
        this.style = arguments.style();
    }

    void print() {
        Settings settings = arguments.settings();
        if (!(settings.get(Setting.OPPONENT) instanceof Level level)) {
            throw Failure.usage("usage.benchLevel");
        }
        Rules rules = settings.rules();
        Arguments.requireFit(rules);
        Seed seed = arguments.seedOrRandom();
        List<List<Ship>> fleets =
                arguments.get(Options.FLEETS).map(file -> fleets(file, rules)).orElse(List.of());
        int games = fleets.isEmpty()
                ? arguments.get(Options.GAMES).orElse(DEFAULT_GAMES)
                : Math.min(arguments.get(Options.GAMES).orElse(Options.MAX_GAMES), fleets.size());
        int series = arguments.get(Options.SERIES).orElse(1);
        if (arguments.has(Options.CSV)) {
            printRows(new Bench(System::nanoTime).run(level, rules, seed, games, series, fleets, done -> {}));
            return;
        }
        print(texts.say("bench.title", level, games, seed.value()), Ink.STRONG);
        print(new PromptText(texts).rules(rules), Ink.PLAIN);
        ProgressBar progress = new ProgressBar(arguments.environment(), style, "", Duration.ZERO, true);
        List<Trial> trials = new Bench(System::nanoTime)
                .run(level, rules, seed, games, series, fleets, done -> progress.update(done, games));
        progress.complete(games);
        printStatistics(Statistics.of(trials));
        if (Math.min(series, games) >= FIRST_KNOWN_GAME) {
            MeanShots known = MeanShots.of(IntStream.range(0, games)
                    .filter(game -> game % series + 1 >= FIRST_KNOWN_GAME)
                    .map(game -> trials.get(game).shots())
                    .toArray());
            print(
                    texts.say(
                            "bench.series",
                            FIRST_KNOWN_GAME,
                            Math.min(series, games),
                            texts.decimal(known.mean(), 2),
                            texts.decimal(known.standardError(), 2)),
                    Ink.STRONG);
        }
    }

    private static List<List<Ship>> fleets(Path file, Rules rules) {
        try {
            return FleetsFile.read(file, rules);
        } catch (UnreadableFile e) {
            throw Failure.unreadable(file, e);
        }
    }

    private void printRows(List<Trial> trials) {
        out.println("game,shots,slowest_ms");
        for (int game = 0; game < trials.size(); game++) {
            Trial trial = trials.get(game);
            out.format(Locale.ROOT, "%d,%d,%.3f%n", game + 1, trial.shots(), trial.slowestNanos() / 1e6);
        }
    }

    private void printStatistics(Statistics statistics) {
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
            String drawn =
                    arguments.has(Options.SPEECH) ? "" : "█".repeat((bar.games() * BAR_WIDTH + tallest - 1) / tallest);
            print(TerminalText.padLeft(range, 8) + " " + drawn + " " + bar.games(), Ink.PLAIN);
        }
        String average = texts.decimal(statistics.millisPerMove(), 3);
        print(texts.say("bench.time", average, texts.decimal(statistics.slowestMillis(), 1)), Ink.PLAIN);
    }

    private void print(String line, Ink ink) {
        out.println(style.paint(line, ink));
        out.flush();
    }
}
