package battleship.computer;

import battleship.bench.Bench;
import battleship.bench.Trial;
import battleship.game.Fleet;
import battleship.game.Level;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.Seed;
import battleship.habit.Hider;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures the rival against each {@link Hider}, beside {@code hard} and a shooter that was told the habit. */
public final class RivalBenchmark {
    private static final Rules RULES = Preset.CLASSIC.rules();
    private static final int SERIES = 15;
    private static final int FIRST_KNOWN = 5;
    private static final int DROPPED_AFTER = 8;
    private static final int FLEETS_TOLD = 3000;

    private RivalBenchmark() {}

    /** Takes a number of players of each kind, a seed, and the kinds if not all. */
    public static void main(String[] arguments) {
        int players = Integer.parseInt(arguments[0]);
        Seed seed = new Seed(Long.parseLong(arguments[1]));
        for (Hider hider : arguments.length == 2
                ? List.of(Hider.values())
                : Stream.of(arguments).skip(2).map(Hider::valueOf).toList()) {
            RandomGenerator random = new SplittableRandom(seed.value());
            List<Fleet> kept = new ArrayList<>();
            List<Fleet> dropped = new ArrayList<>();
            IntStream.Builder told = IntStream.builder();
            for (int i = 0; i < players; i++) {
                Supplier<Fleet> player = hider.player(RULES, random);
                List<Fleet> fleets = Stream.generate(player).limit(SERIES).toList();
                kept.addAll(fleets);
                dropped.addAll(fleets.subList(0, DROPPED_AFTER));
                dropped.addAll(Shooting.hide(Level.NORMAL, RULES, SERIES - DROPPED_AFTER, random));

                Strategy shooter = new ToldShooter(
                        Stream.generate(player).limit(FLEETS_TOLD).toList());
                fleets.subList(FIRST_KNOWN, SERIES)
                        .forEach(fleet -> told.add(
                                Shooting.positions(shooter, fleet, random).size()));
            }
            System.out.printf(
                    "%-20s rival %s, hard %s, told %s; once dropped: rival %s, hard %s%n",
                    hider,
                    shots(Level.RIVAL, kept, FIRST_KNOWN, seed),
                    shots(Level.HARD, kept, FIRST_KNOWN, seed),
                    format(told.build()),
                    shots(Level.RIVAL, dropped, DROPPED_AFTER + 2, seed),
                    shots(Level.HARD, dropped, DROPPED_AFTER + 2, seed));
        }
    }

    private static String shots(Level level, List<Fleet> fleets, int from, Seed seed) {
        List<Trial> trials = Bench.run(
                level,
                RULES,
                seed,
                fleets.size(),
                SERIES,
                fleets.stream().map(Fleet::ships).toList(),
                done -> {});
        return format(IntStream.range(0, trials.size())
                .filter(game -> game % SERIES >= from)
                .map(game -> trials.get(game).shots()));
    }

    private static String format(IntStream shots) {
        MeanShots mean = MeanShots.of(shots.toArray());
        return String.format(Locale.ROOT, "%.1f +-%.1f", mean.mean(), mean.standardError());
    }
}
