package battleship.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times the rival's first shot from the answer that starts the battle, with 5,000 saved games and a damaged one. */
public final class RivalStartBenchmark {
    private static final int RUNS = 9;

    private RivalStartBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Archive.fill(
                Files.createTempDirectory(Path.of("target"), "rival").toAbsolutePath(), 5000, 0);
        Files.writeString(folder.resolve("battleship/damaged.txt"), "battleship 1\nocean");
        // The games are those of the nameless first player.
        for (String names : List.of("", " --names Newcomer")) {
            time(folder, names, 0);
            time(folder, names, 1000);
        }
    }

    /** The pause is the player's look at their fleet. */
    private static void time(Path folder, String names, int pauseMillis) throws IOException, InterruptedException {
        List<Double> times = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            try (Probe probe = new Probe(
                    folder,
                    80,
                    24,
                    Probe.java("-Xmx64m " + Probe.GAME
                            + "--vs rival --first 2 --size 10 --ships classic --plain --no-save" + names))) {
                probe.millisUntil("/n)");
                probe.send("y\rauto\r");
                double ready = probe.millisUntil("undo") + pauseMillis;
                Thread.sleep(pauseMillis);
                probe.send("start\r");
                times.add(probe.millisUntil("your shot") - ready);
            }
        }
        Figures.printTimes("the rival's first shot, after a pause of " + pauseMillis + " ms" + names, times);
    }
}
