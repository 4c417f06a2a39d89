package battleship.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Plays the end of two friends' saved game in the built jar, and films it as the README's picture. */
public final class DemoRecorder {
    private static final int COLUMNS = 120;
    private static final int ROWS = 30;
    private static final int SHORTEST_FRAME_MILLIS = 50;

    private record Gesture(String keys, int pauseMillis) {}

    private static final List<Gesture> SCRIPT = List.of(
            new Gesture("", 1800),
            new Gesture("c7", 400),
            new Gesture("\r", 1500),
            new Gesture("h8", 400),
            new Gesture("\r", 2400),
            new Gesture("menu\r", 700),
            new Gesture("2\r", 2000),
            new Gesture("\r", 400),
            new Gesture("e7", 400),
            new Gesture("\r", 1300),
            new Gesture("m8", 400),
            new Gesture("\r", 1500),
            new Gesture("f7", 400),
            new Gesture("\r", 5000));

    private DemoRecorder() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path data = Files.createTempDirectory("battleship-demo");
        Files.copy(
                Path.of("src", "benchmark", "resources", "demo-game.txt"),
                Files.createDirectory(data.resolve("battleship")).resolve("demo.txt"));
        List<FrameReader.TimedFrame> frames = new ArrayList<>();
        try (Probe probe = new Probe(data, COLUMNS, ROWS, Probe.java(Probe.GAME + "resume --lang en"))) {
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
