package battleship.plain;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A pipe's lines, read on a thread of their own so that the loop can be woken while it waits for one. */
final class LinesAhead {
    /** A line may be 64 KB long. Past this many, the writer is made to wait. */
    private static final int MAX_LINES = 8;

    private final Deque<Entry> lines = new ArrayDeque<>();
    private Predicate<String> mustWait = line -> false;
    private boolean stopped;

    /** @param early whether it was sent before the present prompt could be seen */
    private record Entry(LineDevice.Result line, boolean early) {}

    /**
     * Starts to read.
     *
     * @param moreWaiting whether another line came together with the one just read
     * @param listener told of each line, on the reading thread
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

    /** A new prompt is about to be shown. The lines sent before it that pass the test are kept for a later one. */
    synchronized void holdBack(Predicate<String> test) {
        mustWait = test;
        for (int i = lines.size(); i > 0; i--) {
            lines.add(new Entry(lines.remove().line(), true));
        }
    }

    /** The next line; null if there is none yet or it is held back. The end of the input stays for good. */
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
