package battleship.jar;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Collects what a process or a connection writes, and lets a test wait for it. */
public final class Output {
    /** Only a failing test waits that long. */
    static final int PATIENCE_SECONDS = 60;

    private final StringBuilder text = new StringBuilder();
    private boolean ended;

    public Output(InputStream stream, Consumer<String> listener) {
        Thread pump = new Thread(() -> pump(new InputStreamReader(stream, UTF_8), listener), "output");
        pump.setDaemon(true);
        pump.start();
    }

    private void pump(Reader reader, Consumer<String> listener) {
        char[] buffer = new char[8192];
        for (int count = read(reader, buffer); count >= 0; count = read(reader, buffer)) {
            synchronized (this) {
                text.append(buffer, 0, count);
                listener.accept(new String(buffer, 0, count));
                notifyAll();
            }
        }
        synchronized (this) {
            ended = true;
            notifyAll();
        }
    }

    private static int read(Reader reader, char[] buffer) {
        try {
            return reader.read(buffer);
        } catch (IOException e) {
            // That is how a pseudo-terminal ends.
            return -1;
        }
    }

    public synchronized String text() {
        return text.toString();
    }

    public synchronized void await(BooleanSupplier condition, Supplier<String> complaint) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!condition.getAsBoolean()) {
            long left = deadline - System.nanoTime();
            if (ended || left <= 0) {
                throw new AssertionError(complaint.get());
            }
            try {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        }
    }

    /** The exit status, once all the output is in. */
    int awaitExit(Process process) throws InterruptedException {
        if (!process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
            throw new AssertionError("The game is still running after:\n" + text());
        }
        awaitEnd();
        return process.exitValue();
    }

    public void awaitEnd() {
        await(() -> ended, () -> "The output never ended");
    }
}
