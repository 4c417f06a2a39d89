package battleship.computer;

import battleship.game.Fleet;
import battleship.game.Level;
import battleship.game.PastGame;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.habit.Habits;
import battleship.habit.Hider;
import battleship.layout.RandomFleets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures the rival against each {@link Hider}, beside a shooter that was told the habit, on the same fleets. */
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
        IntStream.Builder dropped = IntStream.builder();
        for (Hider hider : arguments.length == 2
                ? List.of(Hider.values())
                : Stream.of(arguments).skip(2).map(Hider::valueOf).toList()) {
            RandomGenerator random = new SplittableRandom(
                    Long.parseLong(arguments[1]) + hider.name().hashCode());
            IntStream.Builder rival = IntStream.builder();
            IntStream.Builder told = IntStream.builder();
            for (int i = 0; i < players; i++) {
                Supplier<Fleet> player = hider.player(RULES, random);
                List<Fleet> fleets = Stream.generate(player).limit(SERIES).toList();
                Strategy shooter = new ToldShooter(
                        Stream.generate(player).limit(FLEETS_TOLD).toList());
                for (int game = FIRST_KNOWN; game < SERIES; game++) {
                    rival.add(shots(rivalAfter(fleets.subList(0, game)), fleets.get(game), i * SERIES + game));
                    told.add(shots(shooter, fleets.get(game), i * SERIES + game));
                }
                List<Fleet> changed = new ArrayList<>(fleets.subList(0, DROPPED_AFTER));
                changed.addAll(Shooting.hide(Level.NORMAL, RULES, 2, random));
                dropped.add(shots(rivalAfter(changed), RandomFleets.random(RULES, random), i));
            }
            System.out.printf("%-20s rival %s, told %s%n", hider, format(rival.build()), format(told.build()));
        }
        System.out.println("In the third game after a habit is dropped: rival " + format(dropped.build()));
    }

    private static Strategy rivalAfter(List<Fleet> fleets) {
        return Strategy.of(
                Level.RIVAL,
                new Habits(fleets.stream()
                        .map(fleet -> new PastGame(fleet, List.of()))
                        .toList()));
    }

    private static int shots(Strategy shooter, Fleet fleet, int seed) {
        return Shooting.positions(shooter, fleet, new SplittableRandom(seed)).size();
    }

    private static String format(IntStream shots) {
        MeanShots mean = MeanShots.of(shots.toArray());
        return String.format(Locale.ROOT, "%.1f +-%.1f", mean.mean(), mean.standardError());
    }
}
