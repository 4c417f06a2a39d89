package battleship.computer;

import battleship.bench.Statistics;
import battleship.bench.Trial;
import battleship.game.Fleet;
import battleship.game.Keyword;
import battleship.game.Level;
import battleship.game.Preset;
import battleship.game.Rules;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Measures how long the fleets of {@code normal}, which are uniform, and those of {@code hard} stay afloat. */
public final class HidingMatch {
    private static final int FLEETS_STUDIED = 20_000;

    private HidingMatch() {}

    /** Takes a preset, a number of games and a seed. */
    public static void main(String[] arguments) {
        Rules rules = Keyword.find(Preset.values(), arguments[0]).orElseThrow().rules();
        RandomGenerator random = new SplittableRandom(Long.parseLong(arguments[2]));
        for (Level hider : List.of(Level.NORMAL, Level.HARD)) {
            List<Fleet> fleets = hide(hider, rules, Integer.parseInt(arguments[1]), random);
            Strategy learner = DensityShooter.having(hide(hider, rules, FLEETS_STUDIED, random));
            System.out.printf(
                    "%s: density %s, learner %s, hard %s%n",
                    hider.keyword(),
                    shots(DensityShooter.plain(), fleets, random),
                    shots(learner, fleets, random),
                    shots(Strategy.of(Level.HARD), fleets, random));
        }
    }

    static List<Fleet> hide(Level level, Rules rules, int count, RandomGenerator random) {
        Strategy strategy = Strategy.of(level);
        return Stream.generate(() -> strategy.hide(rules, random)).limit(count).toList();
    }

    static Statistics sink(Strategy shooter, List<Fleet> fleets, RandomGenerator random) {
        return Statistics.of(fleets.stream()
                .map(fleet -> Hunts.positions(shooter, fleet, random).size())
                .map(shots -> new Trial(shots, shots, 0, 0))
                .toList());
    }

    private static String shots(Strategy shooter, List<Fleet> fleets, RandomGenerator random) {
        Statistics statistics = sink(shooter, fleets, random);
        return String.format(Locale.ROOT, "%.2f +-%.2f", statistics.mean(), statistics.standardError());
    }
}
