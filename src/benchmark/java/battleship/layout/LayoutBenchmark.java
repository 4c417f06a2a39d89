package battleship.layout;

import battleship.game.Fleet;
import battleship.game.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Prints the figures of docs/figures.md or, given rules as {@link RulesNotation} writes them, times one cold fit check.
 */
public final class LayoutBenchmark {
    private static final int SETS = 5_000;
    private static final int MAX_SIDE = 25;

    private LayoutBenchmark() {}

    public static void main(String[] args) {
        if (args.length > 0) {
            Rules rules = RulesNotation.rules(String.join(" ", args));
            long start = System.nanoTime();
            print("%s in %.0f ms", Fit.of(rules), millisSince(start));
            return;
        }
        checkEmptyOceans();
        checkPartlyPlaced(6);
        checkPartlyPlaced(60);
        timeLayouts("10x10 touch classic", 100_000);
        timeLayouts("10x10 apart polish", 10_000);
        timeLayouts("7x7 apart polish", 50);
        timeLayouts("25x25 touch 156x4 1x1", 20);
    }

    /** Each refused set is asked again with a ship fewer, so the questions straddle the limit of what fits. */
    private static void checkEmptyOceans() {
        SplittableRandom random = new SplittableRandom(1);
        FitChecks checks = new FitChecks();
        for (int set = 0; set < SETS; set++) {
            Rules rules = CrowdedFleets.rules(random, MAX_SIDE);
            while (checks.ask(Fleet.empty(rules)).isImpossible()
                    && rules.ships().total() > 1) {
                rules = CrowdedFleets.withoutLongestShip(rules);
            }
        }
        checks.report("No ship placed");
    }

    private static void checkPartlyPlaced(int maxPlaced) {
        SplittableRandom random = new SplittableRandom(maxPlaced);
        FitChecks checks = new FitChecks();
        for (int set = 0; set < SETS; set++) {
            checks.ask(CrowdedFleets.partlyPlaced(random, MAX_SIDE, maxPlaced));
        }
        checks.report("Up to " + maxPlaced + " placed");
    }

    private static void timeLayouts(String set, int repeats) {
        Rules rules = RulesNotation.rules(set);
        SplittableRandom random = new SplittableRandom(1);
        double checking = meanMillis(repeats, () -> Fit.of(rules));
        double drawing = meanMillis(repeats, () -> RandomFleets.random(rules, random));
        print("%s: %.3f ms a check, %.3f ms a layout", set, checking, drawing);
    }

    private static double meanMillis(int repeats, Runnable task) {
        long start = System.nanoTime();
        for (int i = 0; i < repeats; i++) {
            task.run();
        }
        return millisSince(start) / repeats;
    }

    private static double millisSince(long start) {
        return (System.nanoTime() - start) / 1e6;
    }

    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }

    private static final class FitChecks {
        private final Map<Fit, Integer> answers = new EnumMap<>(Fit.class);
        private final List<Double> millis = new ArrayList<>();

        Fit ask(Fleet fleet) {
            long start = System.nanoTime();
            Fit fit = Fit.of(fleet);
            millis.add(millisSince(start));
            answers.merge(fit, 1, Integer::sum);
            return fit;
        }

        void report(String title) {
            Collections.sort(millis);
            int asked = millis.size();
            print("%s: %d asked, %s", title, asked, answers);
            print("  99%% within %.1f ms, slowest %.0f ms", millis.get(asked * 99 / 100), millis.get(asked - 1));
        }
    }
}
