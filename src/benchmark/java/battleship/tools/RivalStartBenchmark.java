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

    public static void main(String[] args) throws IOException {
        Path folder = Archive.fill(
                Files.createTempDirectory(Path.of("target"), "rival").toAbsolutePath(), 5000, 0);
        Files.writeString(folder.resolve("battleship/damaged.txt"), "battleship 1\nocean");
        // The games are those of the nameless first player.
        for (String names : List.of("", " --names Newcomer")) {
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
                    double ready = probe.millisUntil("undo");
                    probe.send("start\r");
                    times.add(probe.millisUntil("your shot") - ready);
                }
            }
            Figures.printTimes("the rival's first shot" + names, times);
        }
    }
}
