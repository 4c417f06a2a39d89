package battleship.tools;

import battleship.game.Coordinate;
import battleship.game.Size;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/** Measures the built jar from outside, on Linux: start-up, key to frame, idle time and memory. */
public final class JarBenchmark {
    private static final String GAME = "-jar target/battleship.jar ";
    private static final Path BS = Path.of("/usr/libexec/ncurses-examples/bs");
    private static final String FRAME_END = "\033[?2026l";
    private static final int STARTS = 21;
    private static final int KEYS = 5000;
    private static final int TYPING_MILLIS = 200;
    private static final int IDLE_MILLIS = 5000;

    private final Path folder;

    private JarBenchmark(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        JarBenchmark benchmark = new JarBenchmark(Files.createTempDirectory("battleship-benchmark"));
        benchmark.startUp();
        benchmark.firstFrames();
        benchmark.arrows(80, 24);
        benchmark.arrows(200, 60);
        benchmark.longestGame();
        if (Files.exists(BS)) {
            benchmark.yardstick();
        }
    }

    private void startUp() throws IOException {
        Map<String, List<Double>> times = new LinkedHashMap<>();
        String hello = "-jar " + helloJar();
        String options = "--rules polish --vs hard --size 12x8 --ships polish --lang fr";
        for (int run = 0; run < STARTS; run++) {
            for (String command : List.of(hello, GAME, GAME + options, GAME + "--plain")) {
                try (Probe probe = new Probe(folder, 80, 24, Probe.java(command))) {
                    times.computeIfAbsent(command, key -> new ArrayList<>())
                            .add(probe.millisUntil(command.equals(hello) ? "Hello" : "/n)"));
                }
            }
        }
        double unit = quantile(times.get(hello), 0.5);
        times.forEach((command, all) ->
                print("start %5.0f ms = %.1f x hello   %s", quantile(all, 0.5), quantile(all, 0.5) / unit, command));
    }

    private Path helloJar() throws IOException {
        Path jar = folder.resolve("hello.jar");
        String manifest = "Manifest-Version: 1.0\nMain-Class: " + Hello.class.getName() + "\n";
        try (JarOutputStream out = new JarOutputStream(
                        Files.newOutputStream(jar),
                        new Manifest(new ByteArrayInputStream(manifest.getBytes(StandardCharsets.UTF_8))));
                InputStream in = Hello.class.getResourceAsStream("Hello.class")) {
            out.putNextEntry(new JarEntry("battleship/tools/Hello.class"));
            in.transferTo(out);
        }
        return jar;
    }

    private void firstFrames() throws IOException, InterruptedException {
        try (Probe probe = new Probe(folder, 80, 24, Probe.java(GAME + "--vs hard --seed 1"))) {
            probe.press("", FRAME_END);
            for (String answer : List.of("y", "10", "1", "auto", "start", "e5", "hint", "menu", "5", "y", "replay")) {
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

    private void arrows(int columns, int rows) throws IOException, InterruptedException {
        try (Probe probe =
                new Probe(folder, columns, rows, Probe.java(GAME + "--vs hard --size 25 --ships polish --seed 1"))) {
            probe.millisUntil("/n)");
            probe.skipTo("y\rauto\r\r", "begins");
            List<Double> times = new ArrayList<>();
            // Round the rim of the ocean, which scrolls the view where it does not fit.
            for (int key = 0; key < 2 * KEYS; key++) {
                times.add(probe.press("\033[" + "CBDA".charAt(key / 24 % 4), FRAME_END));
            }
            printTimes("key to frame, 25x25 at " + columns + "x" + rows, times.subList(KEYS, times.size()));
            Thread.sleep(IDLE_MILLIS);
            long before = probe.cpuMillis();
            Thread.sleep(IDLE_MILLIS);
            print(
                    "  idle: %d ms of CPU in %d ms; peak memory %d MB",
                    probe.cpuMillis() - before, IDLE_MILLIS, probe.peakMegabytes());
        }
    }

    private void longestGame() throws IOException, InterruptedException {
        try (Probe probe = new Probe(
                folder, 80, 24, Probe.java("-Xmx64m " + GAME + "--vs hard --size 25 --ships patrol-boat=625"))) {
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

    private static void printTimes(String what, List<Double> times) {
        print("%s: median %.2f ms, 99th percentile %.2f ms", what, quantile(times, 0.5), quantile(times, 0.99));
    }

    private static double quantile(List<Double> values, double share) {
        return values.stream().sorted().toList().get((int) (share * (values.size() - 1)));
    }

    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
