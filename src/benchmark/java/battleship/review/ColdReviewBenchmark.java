package battleship.review;

import battleship.game.Game;
import battleship.game.Keyword;
import battleship.game.Level;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.Size;
import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** Times one review in a new JVM, as when a saved game is opened. */
public final class ColdReviewBenchmark {
    private ColdReviewBenchmark() {}

    /** Takes a preset and the ocean's side. The game is between two {@code easy} levels, which warm up no odds. */
    public static void main(String[] arguments) {
        int side = Integer.parseInt(arguments[1]);
        Rules rules = Keyword.find(Preset.values(), arguments[0])
                .orElseThrow()
                .rules()
                .with(new Size(side, side));
        Game game = SelfPlay.games(rules, Level.EASY, Level.EASY, 1, 1).get(0);
        time(() -> game.volleyCount() + " volleys, " + SelfPlay.verdicts(List.of(game)));
    }

    private static void time(Supplier<String> task) {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

        long process = system.getProcessCpuTime();
        long clock = System.nanoTime();
        String result = task.get();
        System.out.printf(
                Locale.ROOT,
                "%.2f s of CPU, %.2f s by the clock: %s%n",
                (system.getProcessCpuTime() - process) / 1e9,
                (System.nanoTime() - clock) / 1e9,
                result);
    }
}
