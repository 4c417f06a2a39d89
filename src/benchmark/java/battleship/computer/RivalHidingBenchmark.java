package battleship.computer;

import battleship.game.Fleet;
import battleship.game.Level;
import battleship.game.Ocean;
import battleship.game.PastGame;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.habit.Habits;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Measures how long the fleets of {@code hard} and of the rival last against searchers that the rival has met before. */
public final class RivalHidingBenchmark {
    private static final Rules RULES = Preset.CLASSIC.rules();
    private static final int SERIES = 15;
    private static final int FIRST_KNOWN = 5;

    private RivalHidingBenchmark() {}

    /** Takes a number of players of each kind, and a seed. */
    public static void main(String[] arguments) {
        RandomGenerator random = new SplittableRandom(Long.parseLong(arguments[1]));
        Map<String, Strategy> searchers = new TreeMap<>(Map.of(
                "at random", Strategy.of(Level.EASY),
                "by density", DensityShooter.plain(),
                "from the top down",
                        new DensityShooter(
                                candidate -> Math.pow(0.6, candidate.place().top()))));
        searchers.forEach((name, searcher) -> {
            for (Level hider : List.of(Level.HARD, Level.RIVAL)) {
                MeanShots shots = MeanShots.of(IntStream.range(0, Integer.parseInt(arguments[0]))
                        .flatMap(player -> series(searcher, hider, random))
                        .toArray());
                System.out.printf(
                        Locale.ROOT,
                        "%s against %s: %.1f +-%.1f%n",
                        name,
                        hider.keyword(),
                        shots.mean(),
                        shots.standardError());
            }
        });
    }

    private static IntStream series(Strategy searcher, Level hider, RandomGenerator random) {
        List<PastGame> games = new ArrayList<>();
        while (games.size() < SERIES) {
            Fleet fleet = Strategy.of(hider, hider.remembers() ? new Habits(games) : Habits.UNKNOWN)
                    .hide(RULES, random);
            List<Ocean> positions = Shooting.positions(searcher, fleet, random);
            games.add(new PastGame(
                    fleet, positions.get(positions.size() - 1).view().shots()));
        }
        // The position before the last shot lacks that one.
        return games.stream().skip(FIRST_KNOWN).mapToInt(game -> game.shots().size() + 1);
    }
}
