package battleship.tools;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Drains a terminal's output on a thread of its own, and notes when awaited texts have arrived. */
final class FrameWatcher {
    static final String FRAME_END = "\033[?2026l";

    private final StringBuilder seen = new StringBuilder();
    private List<String> awaited = List.of();
    private CompletableFuture<Long> arrival = new CompletableFuture<>();

    FrameWatcher(InputStream output) {
        Thread drain = new Thread(() -> drain(output), "frames");
        drain.setDaemon(true);
        drain.start();
    }

    /** Completes with {@code System.nanoTime()} once these texts have arrived, in this order, from now on. */
    synchronized CompletableFuture<Long> expect(String... texts) {
        seen.setLength(0);
        awaited = List.of(texts);
        arrival = new CompletableFuture<Long>().orTimeout(30, TimeUnit.SECONDS);
        return arrival;
    }

    synchronized String seen() {
        return seen.toString();
    }

    private void drain(InputStream output) {
        byte[] buffer = new byte[1 << 16];
        try {
            for (int count = output.read(buffer); count >= 0; count = output.read(buffer)) {
                take(new String(buffer, 0, count, StandardCharsets.ISO_8859_1), System.nanoTime());
            }
        } catch (IOException e) {
            // Whoever still awaits a text times out.
        }
    }

    private synchronized void take(String text, long at) {
        if (arrival.isDone()) {
            return;
        }
        seen.append(text);
        int from = 0;
        for (String each : awaited) {
            from = from < 0 ? from : seen.indexOf(each, from);
        }
        if (from >= 0 && !awaited.isEmpty()) {
            arrival.complete(at);
        }
    }
}
