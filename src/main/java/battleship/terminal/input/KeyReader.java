package battleship.terminal.input;

import java.io.IOError;
import java.io.IOException;
import java.io.Reader;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** Brings keys and signals, which arrive on threads of their own, to the one thread that owns the game. */
public final class KeyReader extends Thread implements InputDecoder.Source {
    private static final int CAPACITY = 4096;
    private static final int CTRL_C = 3;

    private final Reader in;
    private final BlockingQueue<Integer> queue = new LinkedBlockingQueue<>(CAPACITY);
    private volatile boolean cancelled;

    public KeyReader(Reader in) {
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
            post(Input.Signal.END_OF_INPUT);
            return;
        }
        post(Input.Signal.END_OF_INPUT);
    }

    public void post(Input.Signal signal) {
        post(InputDecoder.Source.encode(signal));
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
            return InputDecoder.Source.encode(Input.Signal.END_OF_INPUT);
        }
    }

    public boolean hasInput() {
        return !queue.isEmpty();
    }

    /** Whether Ctrl-C was pressed, for work too long to wait for its turn in the queue. */
    public boolean isCancelled() {
        return cancelled;
    }
}
