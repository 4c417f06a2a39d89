package battleship.tools;

import static battleship.tools.Figures.print;
import static battleship.tools.Figures.printTimes;
import static battleship.tools.FrameWatcher.FRAME_END;

import battleship.game.Coordinate;
import battleship.game.Size;
import battleship.hosting.Guest;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.apache.sshd.client.channel.ChannelShell;
import org.apache.sshd.client.session.ClientSession;
import org.apache.sshd.core.CoreModuleProperties;

/** Measures a game hosted by the built jar, on Linux. The host sits in a pseudo-terminal, and the guest on the loopback. */
public final class HostingBenchmark {
    private static final String HOST = "host --bind 127.0.0.1 --port 0 --size 25 --ships carrier=20 --seed 1";
    private static final String BELL = "\007";
    private static final int KEYS = 3000;
    private static final int SHOTS = 400;
    private static final int WARM_UP_SHOTS = 100;
    private static final int STRANGERS = 200;
    private static final int FLOOD_SECONDS = 10;

    /** Within the guest's cap on input, and long enough for a frame that a key has caused to be out of the way. */
    private static final int KEY_PAUSE_MILLIS = 2;

    private static final int SHOT_PAUSE_MILLIS = 30;

    private final Path folder = Files.createTempDirectory("battleship-benchmark");
    private final Probe probe;
    private final Terminal host;
    private final Guest.Line line;

    /** Keys go in, and frames come out. */
    private record Terminal(OutputStream keys, FrameWatcher frames) {
        void send(String text) throws IOException {
            keys.write(text.getBytes(StandardCharsets.UTF_8));
            keys.flush();
        }

        /** Milliseconds from sending keys here to those texts on that terminal. */
        double time(String text, Terminal watched, String... awaited) throws IOException {
            CompletableFuture<Long> arrival = watched.frames.expect(awaited);
            long sent = System.nanoTime();
            send(text);
            return (arrival.join() - sent) / 1e6;
        }
    }

    private HostingBenchmark(int columns, int rows) throws IOException {
        String jvm = "-Xmx96m -XX:+ExitOnOutOfMemoryError -Xlog:gc:file=" + folder.resolve(".gc") + " ";
        probe = new Probe(folder, columns, rows, Probe.java(jvm + Probe.GAME + HOST));
        host = new Terminal(probe.keys(), new FrameWatcher(probe.output()));
        host.time("", host, "SHA256", FRAME_END);
        line = Guest.Line.in(host.frames.seen());
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        new HostingBenchmark(80, 24).play(80, 24);
        new HostingBenchmark(200, 60).play(200, 60);
        new HostingBenchmark(200, 60).withstand();
        // The client's threads would keep the JVM alive.
        System.exit(0);
    }

    private static Terminal open(ClientSession session, int columns, int rows) throws IOException {
        ChannelShell shell = Guest.shellOf(session);
        shell.setPtyColumns(columns);
        shell.setPtyLines(rows);
        shell.open().verify(Guest.PATIENCE);
        return new Terminal(shell.getInvertedIn(), new FrameWatcher(shell.getInvertedOut()));
    }

    private void startBattle(Terminal guest) throws IOException, InterruptedException {
        host.send("auto\rstart\r");
        Thread.sleep(1000);
        guest.time("y\rauto\rstart\r", host, BELL, FRAME_END);
        Thread.sleep(1000);
    }

    private void play(int columns, int rows) throws IOException, InterruptedException {
        try (probe;
                ClientSession session = Guest.logIn(line)) {
            Terminal guest = open(session, columns, rows);
            startBattle(guest);
            print("25x25, both windows %dx%d", columns, rows);
            shots(guest);
            fire(host, guest, "y25");
            printTimes("  guest's key to frame", arrows(guest, 2 * KEYS).subList(KEYS, 2 * KEYS));
            Thread.sleep(5000);
            long before = probe.cpuMillis();
            Thread.sleep(20_000);
            print("  waiting: %d ms of CPU in 20 s", probe.cpuMillis() - before);
            printMemory();
        }
    }

    private void shots(Terminal guest) throws IOException, InterruptedException {
        List<Double> toGuest = new ArrayList<>();
        List<Double> toHost = new ArrayList<>();
        for (Coordinate cell : new Size(25, 25).cells().subList(0, SHOTS)) {
            toGuest.add(fire(host, guest, cell.toString()));
            toHost.add(fire(guest, host, cell.toString()));
        }
        print("  the very first shot: %.0f ms", toGuest.get(0));
        printTimes("  host's shot to the guest's frame, while warming up", toGuest.subList(0, WARM_UP_SHOTS));
        printTimes("  host's shot to the guest's frame", toGuest.subList(WARM_UP_SHOTS, SHOTS));
        printTimes("  guest's shot to the host's frame", toHost.subList(WARM_UP_SHOTS, SHOTS));
    }

    /** A key first ends the last animation on each side. The bell then marks where the new shot's frames begin. */
    private static double fire(Terminal shooter, Terminal target, String cell)
            throws IOException, InterruptedException {
        target.send("\025");
        shooter.send(cell);
        Thread.sleep(SHOT_PAUSE_MILLIS);
        return shooter.time("\r", target, BELL, FRAME_END);
    }

    /** Round a square inside the ocean. */
    private static List<Double> arrows(Terminal player, int count) throws IOException, InterruptedException {
        player.send("\025" + "\033[A\033[D".repeat(25));
        Thread.sleep(1000);
        List<Double> times = new ArrayList<>();
        for (int key = 0; key < count; key++) {
            times.add(player.time("\033[" + "CBDA".charAt(key / 23 % 4), player, FRAME_END));
            Thread.sleep(KEY_PAUSE_MILLIS);
        }
        return times;
    }

    /** The guest has the largest window allowed, and each of their keys asks for a whole frame. */
    private void withstand() throws IOException, InterruptedException {
        List<Socket> strangers = new ArrayList<>();
        try (probe;
                ClientSession session = Guest.logIn(line)) {
            CoreModuleProperties.WINDOW_SIZE.set(session, (long) Integer.MAX_VALUE);
            Terminal guest = open(session, 1000, 1000);
            startBattle(guest);
            arrows(host, KEYS / 3);
            for (int i = 0; i < STRANGERS; i++) {
                strangers.add(new Socket(InetAddress.getLoopbackAddress(), line.port()));
                strangers
                        .get(i)
                        .getOutputStream()
                        .write((i % 2 == 0 ? "" : "SSH-2.0-stranger\r\n").getBytes(StandardCharsets.UTF_8));
            }
            print("25x25, the host's window 200x60, with %d strangers", STRANGERS);
            printTimes("  host's key to frame while the guest floods keys", whileFlooding(guest));
            session.getIoSession().suspendRead();
            printTimes("  the same once the guest has stopped reading", whileFlooding(guest));
            try (ClientSession again = Guest.logIn(line)) {
                Terminal back = open(again, 80, 24);
                Thread.sleep(1000);
                print("  the guest is back, and sees the next shot after %.0f ms", fire(host, back, "a1"));
            }
            printMemory();
        } finally {
            for (Socket stranger : strangers) {
                stranger.close();
            }
        }
    }

    private List<Double> whileFlooding(Terminal guest) throws IOException, InterruptedException {
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(FLOOD_SECONDS);
        Thread flood = new Thread(() -> flood(guest, end), "flood");
        flood.setDaemon(true);
        flood.start();
        List<Double> times = new ArrayList<>();
        while (System.nanoTime() - end < 0) {
            times.addAll(arrows(host, 92 * 4));
        }
        flood.interrupt();
        return times;
    }

    private static void flood(Terminal guest, long end) {
        try {
            while (System.nanoTime() - end < 0) {
                guest.send("\fa1\r".repeat(256));
            }
        } catch (IOException e) {
            // The flood was held back until its time was up, or the host has hung up.
        }
    }

    private void printMemory() throws IOException {
        int live = Pattern.compile("->([0-9]+)M")
                .matcher(Files.readString(folder.resolve(".gc")))
                .results()
                .mapToInt(after -> Integer.parseInt(after.group(1)))
                .max()
                .orElse(0);
        print("  -Xmx96m: at most %d MB of heap after a collection; peak memory %d MB", live, probe.peakMegabytes());
    }
}
