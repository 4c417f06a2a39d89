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

/** An SSH session that closes itself if the client sends too much, or stays silent for too long. */
final class MeteredSession extends ServerSessionImpl {
    /** The time between two keep-alive checks. */
    static final Duration ROUND = Duration.ofSeconds(5);

    /**
     * The silence after which the connection is closed: ten minutes of outage, two more for TCP to retry, and one to
     * spare.
     */
    static final Duration LONGEST_SILENCE = Duration.ofMinutes(13);

    private static final int ROUNDS_UNTIL_AWAY = 2;

    /** The most that a client may send before logging in. A login takes a few kilobytes. */
    private static final int STRANGER_BYTES = 32 * 1024;

    /** The most that a guest may send in a round. Flow control limits keys, but not the protocol's own requests. */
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

    /**
     * Uses up this connection's one guess, and returns false if it was used already. It is counted here because a
     * client can restart the login service.
     */
    boolean takeGuess() {
        return !guessed.getAndSet(true);
    }

    /** Notes that the client has given the right code, although it may not have been told yet. */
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

    /** Called once a round. SSHD's own heartbeat expects no reply from the client, so it cannot detect silence. */
    void keepAlive() {
        if (!isAuthenticated()) {
            return;
        }
        // Replies pile up for a client that sends requests without reading, so its allowance is not renewed.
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

    /** Sends a keep-alive request, and calls the listener when the reply arrives. */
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
