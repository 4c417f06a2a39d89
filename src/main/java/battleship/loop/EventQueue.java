package battleship.loop;

import battleship.terminal.Input;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Brings keys, signals and news of the other side, which arrive on threads of their own, to the one thread that owns a dialogue. */
public final class EventQueue implements EventSource {
    /** Past this, whoever floods keys is made to wait. Up to it they are read on, so that Ctrl-C is seen behind them. */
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

    /** The loop first waits once its first screen is drawn. The task must return at once. */
    public synchronized void onFirstWait(Runnable task) {
        onFirstWait = task;
    }

    /** Never waits, and overtakes the keys: they are to act on the game as it stands. */
    public synchronized void wake() {
        woken = true;
        notifyAll();
    }

    /** Asks for a new frame, unless that is the latest request already. Never waits. */
    public synchronized void redraw() {
        if (!(inputs.peekLast() instanceof Event.Pressed last && last.input() == Input.Signal.REDRAW)) {
            add(Input.Signal.REDRAW);
        }
    }

    /** Nobody will take events any more, so nobody may be kept waiting to post one. */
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
