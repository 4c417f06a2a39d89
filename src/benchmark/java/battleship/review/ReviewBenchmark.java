package battleship.review;

import battleship.computer.Strategy;
import battleship.game.Game;
import battleship.game.Keyword;
import battleship.game.Level;
import battleship.game.Preset;
import battleship.game.Rules;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Shows what the coach makes of model shooters, beside the shots that they really need, and of games with a known cause. */
public final class ReviewBenchmark {
    /** Shooters whose mean shots differ by more than this must be in the same order by skill. */
    private static final double CLEAR_GAP = 3;

    private record Result(Object shooter, double shots, double skill) {}

    private ReviewBenchmark() {}

    /** Takes a preset, a number of games, a seed, and any changes such as {@code sonar=2} or {@code size=15x8}. */
    public static void main(String[] arguments) {
        Rules rules = Keyword.find(Preset.values(), arguments[0]).orElseThrow().rules();
        for (String change : List.of(arguments).subList(3, arguments.length)) {
            rules = SelfPlay.changed(rules, change);
        }
        int games = Integer.parseInt(arguments[1]);
        long seed = Long.parseLong(arguments[2]);
        compareShooters(rules, games, seed);
        Strategy normal = Strategy.of(Level.NORMAL);
        printVerdicts("charmed", SelfPlay.charmedGames(rules, normal, games, seed));
        printVerdicts("against blind fire", SelfPlay.games(rules, normal, FlawedShooter.RANDOM, games, seed));
        printVerdicts("equal", SelfPlay.games(rules, normal, normal, games, seed));
    }

    private static void compareShooters(Rules rules, int count, long seed) {
        Map<Object, Strategy> shooters = new LinkedHashMap<>();
        Stream.of(Level.EASY, Level.NORMAL, Level.HARD).forEach(level -> shooters.put(level, Strategy.of(level)));
        Stream.of(FlawedShooter.RANDOM_SEARCH, FlawedShooter.NO_PARITY, FlawedShooter.LEAVES_WOUNDED)
                .forEach(shooter -> shooters.put(shooter, shooter));
        List<Result> results = new ArrayList<>();
        shooters.forEach((name, shooter) -> {
            List<Summary> games = SelfPlay.summaries(rules, shooter, count, seed);
            double shots = games.stream()
                    .mapToInt(game -> game.ratings().size())
                    .average()
                    .orElseThrow();
            Result result = new Result(name, shots, SelfPlay.meanSkill(games));
            results.add(result);
            System.out.printf(
                    Locale.ROOT,
                    "%-15s %5.1f shots, skill %3.0f, luck %+.1f standard errors, tips %s%n",
                    name,
                    shots,
                    result.skill(),
                    SelfPlay.luckInStandardErrors(games),
                    counts(games.stream().map(SelfPlay::tipOf)));
        });
        for (Result better : results) {
            results.stream()
                    .filter(worse -> worse.shots() > better.shots() + CLEAR_GAP && worse.skill() >= better.skill())
                    .forEach(worse ->
                            System.out.println("Out of order: " + better.shooter() + " beats " + worse.shooter()));
        }
    }

    private static void printVerdicts(String cause, List<Game> games) {
        System.out.println("Verdicts, " + cause + ": "
                + counts(SelfPlay.verdicts(games).stream().map(Verdict::name)));
    }

    private static Map<String, Long> counts(Stream<String> values) {
        return values.collect(Collectors.groupingBy(value -> value, TreeMap::new, Collectors.counting()));
    }
}
