package battleship.screen;

import java.io.IOError;
import java.io.IOException;
import java.io.Reader;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** Brings keys and signals, which arrive on threads of their own, to the one thread that owns the game. */
final class Keyboard extends Thread implements Decoder.Source {
    private static final int CAPACITY = 4096;
    private static final int CTRL_C = 3;

    private final Reader in;
    private final BlockingQueue<Integer> queue = new LinkedBlockingQueue<>(CAPACITY);
    private volatile boolean cancelled;

    Keyboard(Reader in) {
        super("keyboard");
        this.in = in;
        setDaemon(true);
    }

    @Override
    public void run() {
        try {
            for (int character = in.read(); character >= 0; character = in.read()) {
                cancelled = cancelled || character == CTRL_C;
                post(character);
            }
        } catch (IOException | IOError e) {
            // A terminal that is closed fails to read instead of ending.
            post(Event.Signal.END_OF_INPUT);
            return;
        }
        post(Event.Signal.END_OF_INPUT);
    }

    void post(Event.Signal signal) {
        post(Decoder.Source.encode(signal));
    }

    private void post(int code) {
        try {
            queue.put(code);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public int read(int millis) {
        try {
            Integer code = millis == 0 ? queue.take() : queue.poll(millis, TimeUnit.MILLISECONDS);
            return code == null ? NOTHING : code;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Decoder.Source.encode(Event.Signal.END_OF_INPUT);
        }
    }

    boolean hasInput() {
        return !queue.isEmpty();
    }

    /** Whether Ctrl-C was pressed, for work too long to wait for its turn in the queue. */
    boolean isCancelled() {
        return cancelled;
    }
}
