package battleship.hosting.ssh;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.sshd.common.SshConstants;
import org.apache.sshd.common.io.IoSession;
import org.apache.sshd.common.io.IoWriteFuture;
import org.apache.sshd.common.util.Readable;
import org.apache.sshd.common.util.buffer.Buffer;
import org.apache.sshd.server.ServerFactoryManager;
import org.apache.sshd.server.session.ServerSessionImpl;
import org.jspecify.annotations.Nullable;

/** A connection whose traffic is counted: too much of it ends the connection, and so does a guest's long silence. */
final class MeteredSession extends ServerSessionImpl {
    static final Duration ROUND = Duration.ofSeconds(5);

    /** An outage of ten minutes, and the two that TCP may then take to try again, with one to spare. */
    static final Duration LONGEST_SILENCE = Duration.ofMinutes(13);

    private static final int ROUNDS_UNTIL_AWAY = 2;

    /** In all. Logging in takes a few kilobytes. */
    private static final int STRANGER_BYTES = 32 * 1024;

    /** In a round. Flow control limits the keys, but not the protocol's requests, which cost memory too. */
    private static final int GUEST_BYTES = 512 * 1024;

    private static final String KEEP_ALIVE = "keepalive@openssh.com";

    private final InetAddress origin;
    private final AtomicLong received = new AtomicLong();
    private final AtomicInteger silentRounds = new AtomicInteger();
    private final AtomicBoolean guessed = new AtomicBoolean();
    private volatile @Nullable IoWriteFuture lastWrite;
    private volatile Runnable onAwayOrBack = () -> {};
    private volatile boolean admitted;

    MeteredSession(ServerFactoryManager server, IoSession socket) throws Exception {
        super(server, socket);
        origin = ((InetSocketAddress) socket.getRemoteAddress()).getAddress();
    }

    InetAddress origin() {
        return origin;
    }

    /** True once. It is counted here because a client can start the login service any number of times. */
    boolean takeGuess() {
        return !guessed.getAndSet(true);
    }

    /** It has given the right code, although it may not have been told yet. */
    void admit() {
        admitted = true;
    }

    boolean isAdmitted() {
        return admitted;
    }

    boolean isAway() {
        return silentRounds.get() > ROUNDS_UNTIL_AWAY;
    }

    void onAwayOrBack(Runnable listener) {
        onAwayOrBack = listener;
    }

    @Override
    public void messageReceived(Readable bytes) throws Exception {
        if (silentRounds.getAndSet(0) > ROUNDS_UNTIL_AWAY) {
            onAwayOrBack.run();
        }
        if (received.addAndGet(bytes.available()) > (isAuthenticated() ? GUEST_BYTES : STRANGER_BYTES)) {
            close(true);
        } else {
            super.messageReceived(bytes);
        }
    }

    @Override
    public IoWriteFuture writePacket(Buffer packet) throws IOException {
        IoWriteFuture write = super.writePacket(packet);
        lastWrite = write;
        return write;
    }

    /** Begins a round. SSHD's own heartbeat expects no reply from a client, and so notices nothing. */
    void keepAlive() {
        if (!isAuthenticated()) {
            return;
        }
        // Replies pile up for a client that asks and does not read, so its allowance is not renewed.
        IoWriteFuture write = lastWrite;
        if (write == null || write.isDone()) {
            received.set(0);
        }
        int silent = silentRounds.getAndIncrement();
        if (silent == 0) {
            afterRoundTrip(() -> {});
        } else if (silent == ROUNDS_UNTIL_AWAY) {
            onAwayOrBack.run();
        } else if (silent >= LONGEST_SILENCE.dividedBy(ROUND)) {
            close(true);
        }
    }

    /** Asks for a sign of life. */
    void afterRoundTrip(Runnable listener) {
        try {
            Buffer request = createBuffer(SshConstants.SSH_MSG_GLOBAL_REQUEST);
            request.putString(KEEP_ALIVE);
            request.putBoolean(true);
            request(request, KEEP_ALIVE, (command, reply) -> listener.run());
        } catch (IOException | RuntimeException e) {
            close(true);
        }
    }
}
