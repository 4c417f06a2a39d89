package battleship.cli;

import battleship.bench.Bench;
import battleship.bench.Statistics;
import battleship.bench.Trial;
import battleship.flow.settings.Language;
import battleship.flow.settings.Settings;
import battleship.game.Fleet;
import battleship.game.Player;
import battleship.game.Rules;
import battleship.game.Seed;
import battleship.record.format.FleetsFile;
import battleship.record.format.UnreadableFile;
import battleship.text.Translations;
import battleship.theme.Style;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Lets the computer sink fleets alone. */
@Command(name = "bench")
final class BenchCommand implements Runnable {
    private static final int DEFAULT_GAMES = 1000;
    private static final int MAX_GAMES = 1_000_000;

    @Option(
            names = "--vs",
            paramLabel = "WHO",
            converter = PlayerOptions.Opponents.class,
            completionCandidates = PlayerOptions.Opponents.class)
    private @Nullable Player shooter;

    @Option(names = "--games", paramLabel = "N", converter = ToGameCount.class)
    private @Nullable Integer gamesAsked;

    @Option(names = "--fleets", paramLabel = "FILE", converter = Converters.ToPath.class)
    private @Nullable Path fleetsFile;

    @Option(names = "--csv")
    private boolean csv;

    @Mixin
    private final RuleOptions ruleOptions = new RuleOptions();

    @Mixin
    private final DisplayOptions display = new DisplayOptions();

    @Mixin
    private final CommonOptions common = new CommonOptions();

    private final Environment environment;

    BenchCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public void run() {
        Language language = common.language(environment);
        Rules rules = ruleOptions
                .settings(Settings.defaults(language), new PlayerOptions())
                .rules();
        if (!(shooter instanceof Player.Computer computer)) {
            throw Failure.usage("usage.benchLevel");
        }
        RuleOptions.requireFit(rules);
        Seed seed = ruleOptions.seedOrRandom();
        List<Fleet> fleets = fleets(rules);
        int games = games(fleets);
        Style style = display.style(environment);
        BenchReport report = new BenchReport(environment.out(), Translations.of(language), style, display.speech);
        if (csv) {
            report.printRows(Bench.run(computer.level(), rules, seed, games, fleets, done -> {}));
            return;
        }
        report.printTitle(computer.level(), rules, seed, games);
        ProgressBar progress = new ProgressBar(environment, style, Duration.ZERO, true);
        List<Trial> trials =
                Bench.run(computer.level(), rules, seed, games, fleets, done -> progress.update(done, games));
        progress.complete(games);
        report.printStatistics(Statistics.of(trials));
    }

    private List<Fleet> fleets(Rules rules) {
        if (fleetsFile == null) {
            return List.of();
        }
        try {
            return FleetsFile.read(fleetsFile, rules);
        } catch (UnreadableFile e) {
            throw Failure.unreadable(fleetsFile, e);
        }
    }

    private int games(List<Fleet> fleets) {
        return fleets.isEmpty()
                ? Objects.requireNonNullElse(gamesAsked, DEFAULT_GAMES)
                : Math.min(Objects.requireNonNullElse(gamesAsked, MAX_GAMES), fleets.size());
    }

    static final class ToGameCount implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return (int) Converters.number(text, 1, MAX_GAMES);
        }
    }
}
