package battleship.tools;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Reads a game's output on a thread of its own, and notes when each frame was complete. */
final class FrameReader {
    static final String FRAME_END = "\033[?2026l";

    private final List<TimedFrame> frames = new ArrayList<>();
    private final Runnable onStatusRequest;

    record TimedFrame(String output, double millis) {
        int bytes() {
            return output.getBytes(StandardCharsets.UTF_8).length;
        }
    }

    /** A limited rate stands for a slow link; 0 is no limit. */
    FrameReader(InputStream output, int charactersASecond, Runnable onStatusRequest) {
        this.onStatusRequest = onStatusRequest;
        Thread thread =
                new Thread(() -> read(new InputStreamReader(output, StandardCharsets.UTF_8), charactersASecond));
        thread.setDaemon(true);
        thread.start();
    }

    static double now() {
        return System.nanoTime() / 1e6;
    }

    private void read(Reader in, int rate) {
        StringBuilder pending = new StringBuilder();
        char[] buffer = new char[rate == 0 ? 1 << 16 : rate / 100];
        try {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                Thread.sleep(rate == 0 ? 0 : 1000L * count / rate);
                pending.append(buffer, 0, count);
                for (int end = pending.indexOf(FRAME_END); end >= 0; end = pending.indexOf(FRAME_END)) {
                    add(new TimedFrame(pending.substring(0, end), now()));
                    pending.delete(0, end + FRAME_END.length());
                }
            }
        } catch (IOException | InterruptedException e) {
            System.err.println("The output ended: " + e);
        }
    }

    private synchronized void add(TimedFrame frame) {
        frames.add(frame);
        notifyAll();
        if (frame.output().contains("\033[5n")) {
            onStatusRequest.run();
        }
    }

    synchronized TimedFrame awaitFrame() throws InterruptedException {
        while (frames.isEmpty()) {
            wait();
        }
        return frames.get(0);
    }

    /** The frames since this was last called, after waiting that long. */
    List<TimedFrame> take(long millis) throws InterruptedException {
        Thread.sleep(millis);
        synchronized (this) {
            List<TimedFrame> taken = List.copyOf(frames);
            frames.clear();
            return taken;
        }
    }
}
