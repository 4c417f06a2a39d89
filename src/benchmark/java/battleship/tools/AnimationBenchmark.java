package battleship.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Measures the built jar's animations from outside, at 200x60 in 24-bit colour and with a heap of 64 MB. */
public final class AnimationBenchmark {
    private static final int SLOW_LINK = 16_000;
    private static final String GAME = "-Xmx64m " + Probe.GAME + "--lang en --size 10 --ships classic --seed 1 ";
    private static final String FLEET = "a1 right\r\ra3 right\r\ra5 right\r\ra7 right\r\ra9 right\r\r\r";

    private AnimationBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("battleship-benchmark");
        try (Probe probe = new Probe(folder, 200, 60, Probe.java(GAME + "--turns again"))) {
            FrameReader reader = startBattle(probe, 0, true);
            for (String shot : List.of("miss j10", "hit a1", "hit b1", "hit c1", "hit d1", "sinking e1", "miss j9")) {
                measure(probe, reader, shot);
            }
            Figures.print("peak memory %d MB", probe.peakMegabytes());
        }
        try (Probe probe = new Probe(folder, 200, 60, Probe.java(GAME + "--turns salvo"))) {
            measure(probe, startBattle(probe, 0, true), "salvo a9 b9 a1 j5 e7");
        }
        for (boolean answering : List.of(true, false)) {
            try (Probe probe = new Probe(folder, 200, 60, Probe.java(GAME + "--turns again"))) {
                Figures.print(answering ? "a terminal that answers status requests," : "one that does not,");
                slowLink(probe, startBattle(probe, SLOW_LINK, answering));
            }
        }
    }

    private static FrameReader startBattle(Probe probe, int rate, boolean answering)
            throws IOException, InterruptedException {
        FrameReader reader = probe.frames(rate, answering);
        int pause = rate == 0 ? 1500 : 6000;
        for (String keys : List.of("", "y\r" + FLEET, "\r" + FLEET)) {
            probe.send(keys);
            reader.take(pause);
        }
        return reader;
    }

    /** The animation runs until the frame that asks the next question. */
    private static void measure(Probe probe, FrameReader reader, String shot) throws IOException, InterruptedException {
        probe.send(shot.substring(shot.indexOf(' ') + 1));
        reader.take(300);
        double sent = FrameReader.now();
        probe.send("\r");
        List<FrameReader.TimedFrame> frames = reader.take(2600);
        int last = 0;
        while (!frames.get(last).output().contains("Menu")) {
            last++;
        }
        double gap = IntStream.range(1, last)
                .mapToDouble(i -> frames.get(i).millis() - frames.get(i - 1).millis())
                .max()
                .orElse(0);
        double moving = frames.get(last - 1).millis() - frames.get(0).millis();
        Figures.print(
                "%-22s first frame %3.0f ms; lasts %4.0f ms; %2.0f frames a second, longest gap %3.0f ms; %3d KB",
                shot,
                frames.get(0).millis() - sent,
                frames.get(last).millis() - sent,
                1000 * (last - 1) / moving,
                gap,
                frames.stream().mapToInt(FrameReader.TimedFrame::bytes).sum() / 1000);
    }

    /** A key is pressed in the middle of a sinking. Its own frame is the least that it can wait for. */
    private static void slowLink(Probe probe, FrameReader reader) throws IOException, InterruptedException {
        probe.send("a1\rb1\rc1\rd1\re1");
        reader.take(4000);
        probe.send("\r");
        int shown = reader.take(700).size();
        double sent = FrameReader.now();
        probe.send("j");
        List<FrameReader.TimedFrame> frames = reader.take(8000);
        FrameReader.TimedFrame answer = frames.stream()
                .filter(frame -> frame.output().contains("Menu"))
                .findFirst()
                .orElseThrow();
        Figures.print(
                "at %d characters a second: %d frames in 700 ms, %d more before the key's own, which ends after %.0f ms and needs %d ms itself",
                SLOW_LINK,
                shown,
                frames.indexOf(answer),
                answer.millis() - sent,
                1000 * answer.output().length() / SLOW_LINK);
    }
}
