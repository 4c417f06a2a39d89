package battleship.cli;

import battleship.bench.Bench;
import battleship.bench.Statistics;
import battleship.bench.Trial;
import battleship.flow.settings.Settings;
import battleship.game.Fleet;
import battleship.game.Level;
import battleship.game.Rules;
import battleship.game.Seed;
import battleship.record.format.FleetsFile;
import battleship.record.format.UnreadableFile;
import battleship.text.PromptText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.ProgressMeter;
import battleship.theme.Style;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** {@code bench}: the computer sinks fleets alone. */
final class BenchCommand {
    private static final int DEFAULT_GAMES = 1000;
    private static final int MAX_GAMES = 1_000_000;
    private static final int BAR_WIDTH = 50;

    private final Arguments arguments;
    private final Host host;
    private final Translations texts;
    private final Style style;
    private final boolean onTerminal;
    private final ProgressMeter meter = new ProgressMeter();

    BenchCommand(Arguments arguments, Host host) throws Failure {
        this.arguments = arguments;
        this.host = host;
        this.texts = Translations.of(arguments.language());
        this.style = new DisplayOptions(arguments, host).style(host.console());
        this.onTerminal = host.console() != null;
    }

    void run() throws Failure {
        Settings settings = new RuleOptions(arguments).settings();
        Level level = settings.opponent();
        if (level == null) {
            throw Failure.usage("usage.benchLevel");
        }
        Rules rules = settings.rules();
        RuleOptions.requireFit(rules);
        Seed seed = arguments.seed();
        int asked = (int)
                arguments.number(Flag.GAMES, 1, MAX_GAMES, arguments.has(Flag.FLEETS) ? MAX_GAMES : DEFAULT_GAMES);
        List<Fleet> fleets = fleets(rules);
        int games = fleets.isEmpty() ? asked : Math.min(asked, fleets.size());
        if (arguments.has(Flag.CSV)) {
            printRows(Bench.run(level, rules, seed, games, fleets, done -> {}));
            return;
        }
        print(texts.say("bench.title", level, games, seed.value()), Ink.STRONG);
        print(new PromptText(texts).rules(rules), Ink.PLAIN);
        List<Trial> trials = Bench.run(level, rules, seed, games, fleets, done -> showProgress(done, games));
        drawBar(games, games);
        printStatistics(Statistics.of(trials));
    }

    private List<Fleet> fleets(Rules rules) throws Failure {
        if (!arguments.has(Flag.FLEETS)) {
            return List.of();
        }
        Path file = Arguments.path(arguments.text(Flag.FLEETS));
        try {
            return FleetsFile.read(file, rules);
        } catch (UnreadableFile e) {
            throw Failure.unreadable(file, e);
        }
    }

    /** A log gets a line for each tenth; a terminal gets one line, drawn over and over. */
    private void showProgress(int done, int games) {
        boolean newTenth = done < games && done * 10L / games != (done - 1) * 10L / games;
        if (onTerminal ? meter.isDue(done, games) : newTenth) {
            drawBar(done, games);
        }
    }

    private synchronized void drawBar(int done, int games) {
        host.err().print(style.drawable(ProgressMeter.bar(done, games)));
        host.err().print(onTerminal && done < games ? "\r" : System.lineSeparator());
        host.err().flush();
    }

    private void printRows(List<Trial> trials) {
        host.out().println("game,shots,slowest_ms");
        for (int game = 0; game < trials.size(); game++) {
            Trial trial = trials.get(game);
            host.out().format(Locale.ROOT, "%d,%d,%.3f%n", game + 1, trial.shots(), trial.slowestNanos() / 1e6);
        }
    }

    private void printStatistics(Statistics statistics) {
        String mean = texts.decimal(statistics.mean(), 2);
        String error = texts.decimal(statistics.standardError(), 2);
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
                    arguments.has(Flag.SPEECH) ? "" : "█".repeat((bar.games() * BAR_WIDTH + tallest - 1) / tallest);
            print(TextLayout.padLeft(range, 8) + " " + drawn + " " + bar.games(), Ink.PLAIN);
        }
        String average = texts.decimal(statistics.millisPerMove(), 3);
        print(texts.say("bench.time", average, texts.decimal(statistics.slowestMillis(), 1)), Ink.PLAIN);
    }

    private void print(String line, Ink ink) {
        host.out().println(style.paint(line, ink));
        host.out().flush();
    }
}
