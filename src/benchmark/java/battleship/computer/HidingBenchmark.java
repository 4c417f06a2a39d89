package battleship.computer;

import battleship.game.Fleet;
import battleship.game.Keyword;
import battleship.game.Level;
import battleship.game.Preset;
import battleship.game.Rules;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Measures how long the fleets of {@code normal}, which are uniform, and those of {@code hard} stay afloat. */
public final class HidingBenchmark {
    private static final int FLEETS_STUDIED = 20_000;

    private HidingBenchmark() {}

    /** Takes a preset, a number of games and a seed. */
    public static void main(String[] arguments) {
        Rules rules = Keyword.find(Preset.values(), arguments[0]).orElseThrow().rules();
        RandomGenerator random = new SplittableRandom(Long.parseLong(arguments[2]));
        for (Level hider : List.of(Level.NORMAL, Level.HARD)) {
            List<Fleet> fleets = Shooting.hide(hider, rules, Integer.parseInt(arguments[1]), random);
            Strategy learner = DensityShooter.trainedOn(Shooting.hide(hider, rules, FLEETS_STUDIED, random));
            System.out.printf(
                    "%s: density %s, learner %s, hard %s%n",
                    hider.keyword(),
                    shots(DensityShooter.plain(), fleets, random),
                    shots(learner, fleets, random),
                    shots(Strategy.of(Level.HARD), fleets, random));
        }
    }

    private static String shots(Strategy shooter, List<Fleet> fleets, RandomGenerator random) {
        MeanShots shots = Shooting.sink(shooter, fleets, random);
        return String.format(Locale.ROOT, "%.2f +-%.2f", shots.mean(), shots.standardError());
    }
}
