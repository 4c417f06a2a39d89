package battleship.hosting.ssh;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.apache.sshd.common.io.IoOutputStream;
import org.apache.sshd.common.io.IoWriteFuture;
import org.apache.sshd.common.util.buffer.ByteArrayBuffer;

/**
 * Sends bytes to the guest, and waits at each flush until they have left. A guest who stops reading so holds up their
 * own thread and one frame's memory, and nothing else.
 */
final class ChannelOutput extends ByteArrayOutputStream {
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
