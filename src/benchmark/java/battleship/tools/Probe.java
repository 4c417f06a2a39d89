package battleship.tools;

import com.pty4j.PtyProcess;
import com.pty4j.PtyProcessBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A program in a pseudo-terminal with nothing between it and the stopwatch. */
final class Probe implements AutoCloseable {
    static final String GAME = "-jar target/battleship.jar ";

    private final PtyProcess process;
    private final long started;
    private final byte[] buffer = new byte[1 << 16];

    Probe(Path dataFolder, int columns, int rows, List<String> command) throws IOException {
        Map<String, String> environment = new HashMap<>(Map.of("TERM", "xterm-256color", "LC_ALL", "C.UTF-8"));
        environment.put("COLORTERM", "truecolor");
        environment.put("PATH", System.getenv("PATH"));
        environment.put("XDG_DATA_HOME", dataFolder.toString());
        environment.put("XDG_CONFIG_HOME", dataFolder.resolve("config").toString());
        process = new PtyProcessBuilder(command.toArray(String[]::new))
                .setEnvironment(environment)
                .setInitialColumns(columns)
                .setInitialRows(rows)
                .start();
        started = System.nanoTime();
        // Output that never comes ends the benchmark with an error.
        CompletableFuture.delayedExecutor(2, TimeUnit.MINUTES).execute(process::destroyForcibly);
    }

    /** The command that runs a jar on this JVM, with arguments parted by spaces. */
    static List<String> java(String arguments) {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(List.of(arguments.strip().split(" ")));
        return command;
    }

    /** Milliseconds from the start to the text. */
    double millisUntil(String text) throws IOException {
        read(text, false);
        return (System.nanoTime() - started) / 1e6;
    }

    /** Milliseconds from sending keys to output that ends with the text. */
    double press(String keys, String ending) throws IOException {
        long sent = System.nanoTime();
        send(keys);
        read(ending, true);
        return (System.nanoTime() - sent) / 1e6;
    }

    OutputStream keys() {
        return process.getOutputStream();
    }

    InputStream output() {
        return process.getInputStream();
    }

    void send(String keys) throws IOException {
        process.getOutputStream().write(keys.getBytes(StandardCharsets.UTF_8));
        process.getOutputStream().flush();
    }

    /** Sends keys, and skips the output up to the text and for a moment after it. */
    void skipTo(String keys, String text) throws IOException, InterruptedException {
        send(keys);
        read(text, false);
        Thread.sleep(500);
        // A read would block if nothing were left, so a redraw is asked for.
        send("\f");
        Thread.sleep(500);
        read("", false);
    }

    private void read(String text, boolean atEnd) throws IOException {
        StringBuilder seen = new StringBuilder();
        do {
            int count = process.getInputStream().read(buffer);
            if (count < 0) {
                throw new IOException("The program ended after: " + seen);
            }

            seen.append(new String(buffer, 0, count, StandardCharsets.ISO_8859_1));
        } while (atEnd ? !seen.toString().endsWith(text) : seen.indexOf(text) < 0);
    }

    /** From here on, all output goes to the reader, which may answer status requests as a terminal does. */
    FrameReader frames(int charactersASecond, boolean answering) {
        return new FrameReader(process.getInputStream(), charactersASecond, () -> {
            try {
                send(answering ? "\033[0n" : "");
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    long cpuMillis() {
        return ProcessHandle.of(process.pid())
                .flatMap(handle -> handle.info().totalCpuDuration())
                .orElseThrow()
                .toMillis();
    }

    /** Linux only. */
    long peakMegabytes() throws IOException {
        String status = Files.readString(Path.of("/proc", String.valueOf(process.pid()), "status"));
        return Long.parseLong(status.replaceAll("(?s).*VmHWM:\\s*(\\d+).*", "$1")) / 1024;
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
