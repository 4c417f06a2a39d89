package battleship.plain;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads a pipe's lines on a separate thread, so that the game can handle other events while it waits for one. */
final class LinesAhead {
    /** The queue is short because a line may be 64 KB long. When it is full, the reading thread waits. */
    private static final int MAX_LINES = 8;

    private final Deque<Entry> lines = new ArrayDeque<>();
    private Predicate<String> mustWait = line -> false;
    private boolean stopped;

    /** A line that was read, and whether it was sent before the current prompt was shown. */
    private record Entry(LineDevice.Result line, boolean early) {}

    /**
     * Starts the reading thread.
     *
     * @param moreWaiting whether another line arrived together with the one just read
     * @param listener called after each line, on the reading thread
     */
    void start(Supplier<LineDevice.Result> source, BooleanSupplier moreWaiting, Runnable listener) {
        Thread reader = new Thread(
                () -> {
                    boolean early = false;
                    for (boolean open = true; open; ) {
                        Entry entry = new Entry(source.get(), early);
                        early = moreWaiting.getAsBoolean();
                        open = add(entry) && entry.line() != LineDevice.Result.None.ENDED;
                        listener.run();
                    }
                },
                "lines");
        reader.setDaemon(true);
        reader.start();
    }

    private synchronized boolean add(Entry entry) {
        try {
            while (lines.size() >= MAX_LINES && !stopped) {
                wait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
        lines.add(entry);
        return !stopped;
    }

    /** Called before a new prompt. Lines that were sent earlier and pass the test wait for a later prompt. */
    synchronized void holdBack(Predicate<String> test) {
        mustWait = test;
        for (int i = lines.size(); i > 0; i--) {
            lines.add(new Entry(lines.remove().line(), true));
        }
    }

    /**
     * Takes the next line, or returns null if there is none yet or it is held back. Once the input has ended, every
     * call says so.
     */
    synchronized LineDevice.@Nullable Result poll() {
        Entry next = lines.peek();
        if (next == null
                || (next.early() && next.line() instanceof LineDevice.Result.Line line && mustWait.test(line.text()))) {
            return null;
        }
        if (next.line() != LineDevice.Result.None.ENDED) {
            lines.remove();
            notifyAll();
        }
        return next.line();
    }

    synchronized void stop() {
        stopped = true;
        notifyAll();
    }
}
