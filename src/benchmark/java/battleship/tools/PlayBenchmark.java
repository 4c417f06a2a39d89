package battleship.tools;

import static battleship.tools.Figures.print;
import static battleship.tools.Figures.printTimes;
import static battleship.tools.Probe.GAME;

import battleship.game.Coordinate;
import battleship.game.Size;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Measures the built jar from outside, on Linux: key to frame, idle time and memory. */
public final class PlayBenchmark {
    private static final Path BS = Path.of("/usr/libexec/ncurses-examples/bs");
    private static final String FRAME_END = FrameReader.FRAME_END;
    private static final int KEYS = 5000;
    private static final int TYPING_MILLIS = 200;
    private static final int IDLE_MILLIS = 5000;

    private final Path folder;

    private PlayBenchmark(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        PlayBenchmark benchmark = new PlayBenchmark(Files.createTempDirectory("battleship-benchmark"));
        benchmark.firstFrames();
        benchmark.arrows(25, 80, 24);
        benchmark.arrows(25, 200, 60);
        benchmark.arrows(10, 200, 60);
        benchmark.shots();
        benchmark.longestGame();
        if (Files.exists(BS)) {
            benchmark.yardstick();
        }
    }

    private void firstFrames() throws IOException, InterruptedException {
        try (Probe probe = new Probe(folder, 80, 24, Probe.java(GAME + "--vs hard --seed 1 --no-animation"))) {
            probe.press("", FRAME_END);
            for (String answer : List.of("y", "10", "1", "auto", "start", "e5", "hint", "resign", "y", "review")) {
                double slowestKey = 0;
                for (String key : answer.split("")) {
                    Thread.sleep(TYPING_MILLIS);
                    slowestKey = Math.max(slowestKey, probe.press(key, FRAME_END));
                }
                Thread.sleep(TYPING_MILLIS);
                print(
                        "first frame after %-6s %3.0f ms; slowest letter %3.0f ms",
                        answer, probe.press("\r", FRAME_END), slowestKey);
            }
            print("10x10 against hard, reviewed: peak memory %d MB", probe.peakMegabytes());
        }
    }

    private void arrows(int side, int columns, int rows) throws IOException, InterruptedException {
        try (Probe probe = new Probe(
                folder,
                columns,
                rows,
                Probe.java("-Xmx64m " + GAME + "--vs hard --ships classic --seed 1 --size " + side))) {
            probe.millisUntil("/n)");
            probe.skipTo("y\rauto\r\r", "begins");
            List<Double> times = new ArrayList<>();
            // Round the rim of the ocean, which scrolls the view where it does not fit.
            for (int key = 0; key < 2 * KEYS; key++) {
                times.add(probe.press("\033[" + "CBDA".charAt(key / (side - 1) % 4), FRAME_END));
            }
            printTimes(
                    "-Xmx64m, key to frame, " + side + "x" + side + " at " + columns + "x" + rows,
                    times.subList(KEYS, times.size()));
            Thread.sleep(IDLE_MILLIS);
            long before = probe.cpuMillis();
            Thread.sleep(IDLE_MILLIS);
            print(
                    "  idle: %d ms of CPU in %d ms; peak memory %d MB",
                    probe.cpuMillis() - before, IDLE_MILLIS, probe.peakMegabytes());
        }
    }

    /** Typing ends each animation, and the frames that were on their way are let through before the shot is timed. */
    private void shots() throws IOException, InterruptedException {
        List<Double> times = new ArrayList<>();
        try (Probe probe = new Probe(
                folder,
                200,
                60,
                Probe.java("-Xmx64m " + GAME + "--size 10 --ships patrol-boat=1 --turns alternate --seed 1"))) {
            probe.millisUntil("/n)");
            FrameReader reader = probe.frames(0, true);
            for (int game = 0; game < 8; game++) {
                for (String keys : List.of("y\rj10\r\r\r", "\rj10\r\r\r")) {
                    probe.send(keys);
                    reader.take(700);
                }
                for (int shot = 0; shot < 198; shot++) {
                    probe.send(new Size(10, 10).cellAt(shot / 2).toString());
                    reader.take(25);
                    double sent = FrameReader.now();
                    probe.send("\r");
                    times.add(reader.awaitFrame().millis() - sent);
                }
                probe.send("j10\r");
                reader.take(2000);
            }
        }
        printTimes(
                "-Xmx64m, shot + save to its first frame, 10x10 at 200x60",
                times.subList(times.size() / 2, times.size()));
    }

    private void longestGame() throws IOException, InterruptedException {
        try (Probe probe = new Probe(
                folder,
                80,
                24,
                Probe.java("-Xmx64m " + GAME + "--no-animation --vs hard --size 25 --ships patrol-boat=625"))) {
            probe.millisUntil("/n)");
            probe.skipTo("y\rauto\r\r", "begins");
            List<Double> times = new ArrayList<>();
            for (Coordinate cell : new Size(25, 25).cells()) {
                for (String key : cell.toString().split("")) {
                    probe.press(key, FRAME_END);
                }
                times.add(probe.press("\r", FRAME_END));
            }
            printTimes("625 ships, -Xmx64m, shot + reply + save, moves 101-200", times.subList(100, 200));
            printTimes("625 ships, -Xmx64m, shot + reply + save, moves 526-625", times.subList(525, 625));
            print("  peak memory %d MB", probe.peakMegabytes());
        }
    }

    private void yardstick() throws IOException, InterruptedException {
        try (Probe probe = new Probe(folder, 80, 24, List.of(BS.toString()))) {
            print("bs: start %.0f ms", probe.millisUntil("BATTLESHIPS"));
            probe.skipTo("l", "");
            List<Double> times = new ArrayList<>();
            for (int key = 0; key < KEYS; key++) {
                times.add(probe.press(key % 2 == 0 ? "l" : "h", ""));
                Thread.sleep(1);
            }
            printTimes("bs: key to first output", times);
            print("  peak memory %d MB", probe.peakMegabytes());
        }
    }
}
