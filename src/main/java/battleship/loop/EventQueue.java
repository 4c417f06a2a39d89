package battleship.loop;

import battleship.terminal.Input;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Collects keys, signals and wake-ups from other threads for the thread that runs the loop. */
public final class EventQueue implements EventSource {
    /** The queue's capacity. It is large so that Ctrl-C is noticed even behind a long paste. */
    private static final int MAX_CHARACTERS = Input.MAX_LINE;

    private static final long START = System.nanoTime();

    private final Deque<Event> inputs = new ArrayDeque<>();
    private @Nullable Runnable onFirstWait;
    private int characters;
    private boolean woken;
    private boolean closed;
    private volatile boolean interrupted;

    public synchronized void post(Input input) {
        interrupted = interrupted || input == Input.Signal.INTERRUPT;
        try {
            while (characters >= MAX_CHARACTERS && !closed) {
                wait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return;
        }
        if (!closed) {
            add(input);
        }
    }

    private void add(Input input) {
        Event event = eventOf(input, now());
        inputs.add(event);
        characters += length(event);
        notifyAll();
    }

    private static int length(Event event) {
        return event instanceof Event.Pressed pressed && pressed.input() instanceof Input.Text typed
                ? Math.max(1, typed.text().length())
                : 1;
    }

    /** Runs a quick task when the loop first waits for input, which is just after the first screen is drawn. */
    public synchronized void onFirstWait(Runnable task) {
        onFirstWait = task;
    }

    /** Wakes the loop without blocking. This comes before any queued key, so that keys act on the latest game. */
    public synchronized void wake() {
        woken = true;
        notifyAll();
    }

    /** Asks for a new frame without blocking, unless the last queued event already does. */
    public synchronized void redraw() {
        if (!(inputs.peekLast() instanceof Event.Pressed last && last.input() == Input.Signal.REDRAW)) {
            add(Input.Signal.REDRAW);
        }
    }

    /** Releases any thread that is blocked in {@link #post}, because no more events will be taken. */
    public synchronized void close() {
        closed = true;
        notifyAll();
    }

    public static Event eventOf(Input input, long millis) {
        if (input == Input.Signal.INTERRUPT) {
            return Event.Closed.INTERRUPTED;
        }
        return input == Input.Signal.END_OF_INPUT
                ? Event.Closed.END_OF_INPUT
                : new Event.Pressed(input, millis, Event.Repeat.NONE);
    }

    @Override
    public long now() {
        return (System.nanoTime() - START) / 1_000_000;
    }

    @Override
    public synchronized Event next(long deadline) {
        if (onFirstWait != null) {
            onFirstWait.run();
            onFirstWait = null;
        }
        try {
            for (long now = now(); isIdle(); now = now()) {
                if (now >= deadline) {
                    return new Event.Tick(now);
                }
                wait(deadline == NEVER ? 0 : deadline - now);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Event.Closed.END_OF_INPUT;
        }
        if (woken) {
            woken = false;
            return new Event.Woken();
        }
        characters -= length(inputs.element());
        notifyAll();
        return inputs.remove();
    }

    @Override
    public synchronized boolean isIdle() {
        return inputs.isEmpty() && !woken;
    }

    @Override
    public boolean isInterrupted() {
        return interrupted;
    }
}
