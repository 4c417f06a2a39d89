package battleship.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Plays the end of a saved game in the built jar, and films it as the README's picture. */
public final class DemoRecorder {
    private static final int COLUMNS = 160;
    private static final int ROWS = 42;
    private static final int SHORTEST_FRAME_MILLIS = 50;

    private record Gesture(String keys, int pauseMillis) {}

    private static final List<Gesture> SCRIPT = List.of(
            new Gesture("", 1500),
            new Gesture("resume\r", 1100),
            new Gesture("\033[A", 250),
            new Gesture("\033[A", 350),
            new Gesture("\r", 2100),
            new Gesture("g3", 400),
            new Gesture("\r", 2700),
            new Gesture("j7", 400),
            new Gesture("\r", 2300),
            new Gesture("j8", 400),
            new Gesture("\r", 4300));

    private DemoRecorder() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path data = Files.createTempDirectory("battleship-demo");
        Files.copy(
                Path.of("src", "benchmark", "resources", "demo-game.txt"),
                Files.createDirectory(data.resolve("battleship")).resolve("demo.txt"));
        List<FrameReader.TimedFrame> frames = new ArrayList<>();
        try (Probe probe = new Probe(data, COLUMNS, ROWS, Probe.java(Probe.GAME + "--lang en --vs hard"))) {
            FrameReader reader = probe.frames(0, true);
            reader.awaitFrame();
            for (Gesture gesture : SCRIPT) {
                probe.send(gesture.keys());
                frames.addAll(reader.take(gesture.pauseMillis()));
            }
            frames.add(new FrameReader.TimedFrame("", FrameReader.now() + 1000));
        }
        write(frames, Path.of("docs", "battle.gif"));
    }

    private static void write(List<FrameReader.TimedFrame> frames, Path file) throws IOException {
        TerminalImage terminal = new TerminalImage(COLUMNS, ROWS);
        try (GifFile gif = new GifFile(file)) {
            double shownAt = frames.get(0).millis();
            for (int i = 0; i < frames.size() - 1; i++) {
                terminal.write(frames.get(i).output());
                double nextAt = frames.get(i + 1).millis();
                if (nextAt - shownAt >= SHORTEST_FRAME_MILLIS) {
                    gif.add(terminal.copy(), Math.round(nextAt - shownAt));
                    shownAt = nextAt;
                }
            }
        }
    }
}
