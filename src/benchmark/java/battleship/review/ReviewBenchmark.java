package battleship.review;

import battleship.computer.Strategy;
import battleship.game.Keyword;
import battleship.game.Level;
import battleship.game.Preset;
import battleship.game.Rules;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Shows what the coach makes of each level and of shooters with known flaws, in games against {@code hard}. */
public final class ReviewBenchmark {
    private ReviewBenchmark() {}

    /** Takes a preset, a number of games for each shooter, a seed, and any changes such as {@code sonar=2} or {@code size=15x8}. */
    public static void main(String[] arguments) {
        Rules rules = Keyword.find(Preset.values(), arguments[0]).orElseThrow().rules();
        for (String change : List.of(arguments).subList(3, arguments.length)) {
            rules = SelfPlay.changed(rules, change);
        }
        Map<Object, Strategy> shooters = new LinkedHashMap<>();
        Stream.of(FlawedShooter.values()).forEach(shooter -> shooters.put(shooter, shooter));
        Stream.of(Level.EASY, Level.NORMAL, Level.HARD).forEach(level -> shooters.put(level, Strategy.of(level)));
        for (Map.Entry<Object, Strategy> shooter : shooters.entrySet()) {
            List<Summary> games = SelfPlay.summaries(
                    rules, shooter.getValue(), Integer.parseInt(arguments[1]), Long.parseLong(arguments[2]));
            System.out.printf(
                    Locale.ROOT,
                    "%-16s skill %3.0f, searching %3.0f, finishing %3.0f, %5.2f mistakes, %4.1f shots lost; told %s%n",
                    shooter.getKey(),
                    SelfPlay.meanSkill(games, Skill::overall),
                    SelfPlay.meanSkill(games, Skill::searching),
                    SelfPlay.meanSkill(games, Skill::finishing),
                    games.stream()
                            .mapToInt(game -> game.mistakes().size())
                            .average()
                            .orElseThrow(),
                    games.stream().mapToDouble(Summary::shotsLost).average().orElseThrow(),
                    commonestFirst(games.stream().map(ReviewBenchmark::advice)));
        }
    }

    private static String advice(Summary game) {
        return game.flaw()
                .map(flaw -> flaw.search() == Search.OTHER
                        ? flaw.kind().name()
                        : flaw.search().name())
                .orElse("PRAISE");
    }

    private static List<Map.Entry<String, Long>> commonestFirst(Stream<String> values) {
        return values
                .collect(Collectors.groupingBy(value -> value, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .toList();
    }
}
