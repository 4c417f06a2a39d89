package battleship.hosting.ssh;

import battleship.terminal.OldMouseFilter;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import org.apache.sshd.common.io.IoOutputStream;
import org.apache.sshd.common.io.IoWriteFuture;
import org.apache.sshd.common.util.buffer.ByteArrayBuffer;
import org.apache.sshd.server.Signal;

/** An admitted guest's input and output, in UTF-8, and what their {@code ssh} has said about their terminal. */
public final class Connection implements Link {
    static final int MAX_COLUMNS = 400;
    static final int MAX_ROWS = 150;

    private final GameChannel channel;
    private final Reader in;
    private final Writer out;
    private final CompletableFuture<Boolean> closed;

    Connection(GameChannel channel, InputStream keys, CompletableFuture<Boolean> closed) {
        this.channel = channel;
        this.in = new BufferedReader(
                new InputStreamReader(new OldMouseFilter(new ThrottledInput(keys, closed)), StandardCharsets.UTF_8));
        this.out = new OutputStreamWriter(new ChannelOutput(channel.openOutput(), closed), StandardCharsets.UTF_8);
        this.closed = closed;
    }

    public Reader in() {
        return in;
    }

    public Writer out() {
        return out;
    }

    @Override
    public boolean hasTerminal() {
        return channel.hasTerminal();
    }

    /** An environment variable of the guest, or empty if it was not sent. The value is short, but untrusted. */
    public String variable(String name) {
        return channel.getEnvironment().getEnv().getOrDefault(name, "");
    }

    /** The width of the guest's window, or zero if their terminal does not know it. */
    public int columns() {
        return dimension("COLUMNS", MAX_COLUMNS);
    }

    public int rows() {
        return dimension("LINES", MAX_ROWS);
    }

    private int dimension(String name, int limit) {
        String value = variable(name);
        return value.matches("[0-9]{1,10}") ? (int) Math.min(limit, Long.parseLong(value)) : 0;
    }

    /** The listener runs on a thread that serves all connections, and must not wait. */
    public void onResize(Runnable listener) {
        channel.getEnvironment().addSignalListener((source, signal) -> listener.run(), Signal.WINCH);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing follows the listener.
    public void onClose(Runnable listener) {
        closed.thenRun(listener);
    }

    @Override
    public boolean isAway() {
        return session().isAway();
    }

    /** The listener runs on a thread that serves all connections. */
    public void onAwayOrBack(Runnable listener) {
        session().onAwayOrBack(listener);
    }

    @Override
    public void afterRoundTrip(Runnable listener) {
        session().afterRoundTrip(listener);
    }

    private MeteredSession session() {
        return (MeteredSession) channel.getSession();
    }

    /**
     * Sends bytes to the guest, and waits at each flush until they are sent. A guest who stops reading therefore blocks
     * only their own thread, and holds only one frame in memory.
     */
    private static final class ChannelOutput extends ByteArrayOutputStream {
        private final IoOutputStream channel;
        private final CompletableFuture<?> closed;

        ChannelOutput(IoOutputStream channel, CompletableFuture<?> closed) {
            this.channel = channel;
            this.closed = closed;
        }

        @Override
        public void flush() throws IOException {
            byte[] bytes = toByteArray();
            reset();
            if (bytes.length > 0 && (closed.isDone() || !send(bytes))) {
                throw new IOException("The guest is gone");
            }
        }

        private boolean send(byte[] bytes) throws IOException {
            CompletableFuture<Boolean> sent = new CompletableFuture<>();
            channel.writeBuffer(new ByteArrayBuffer(bytes))
                    .addListener((IoWriteFuture write) -> sent.complete(write.isWritten()));
            CompletableFuture.anyOf(sent, closed).join();
            return sent.getNow(false);
        }
    }
}
