package battleship.hosting.ssh;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import org.apache.sshd.common.io.IoOutputStream;
import org.apache.sshd.common.io.IoWriteFuture;
import org.apache.sshd.common.util.buffer.ByteArrayBuffer;

/**
 * Sends text to the guest, and waits at each flush until it has left. A guest who stops reading so holds up their own
 * thread and one frame's memory, and nothing else.
 */
final class ChannelWriter extends Writer {
    private final IoOutputStream channel;
    private final StringBuilder unsent = new StringBuilder();
    private final CompletableFuture<Boolean> closed;
    private volatile CompletableFuture<Boolean> sending = new CompletableFuture<>();

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing follows the listener.
    ChannelWriter(IoOutputStream channel, CompletableFuture<Boolean> closed) {
        this.channel = channel;
        this.closed = closed;
        closed.thenRun(() -> sending.complete(false));
    }

    @Override
    public void write(char[] text, int offset, int length) {
        unsent.append(text, offset, length);
    }

    @Override
    public void flush() throws IOException {
        byte[] bytes = unsent.toString().getBytes(StandardCharsets.UTF_8);
        unsent.setLength(0);
        if (bytes.length > 0 && !send(bytes)) {
            throw new IOException("The guest is gone");
        }
    }

    private boolean send(byte[] bytes) throws IOException {
        CompletableFuture<Boolean> sent = new CompletableFuture<>();
        sending = sent;
        if (closed.isDone()) {
            return false;
        }
        channel.writeBuffer(new ByteArrayBuffer(bytes))
                .addListener((IoWriteFuture write) -> sent.complete(write.isWritten()));
        return sent.join();
    }

    /** The channel is SSHD's to close. */
    @Override
    public void close() {}
}
