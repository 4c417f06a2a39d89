package battleship.hosting.ssh;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.sshd.common.SshConstants;
import org.apache.sshd.common.io.IoSession;
import org.apache.sshd.common.util.Readable;
import org.apache.sshd.common.util.buffer.Buffer;
import org.apache.sshd.server.ServerFactoryManager;
import org.apache.sshd.server.session.ServerSessionImpl;

/** A connection whose traffic is counted: too much of it ends the connection, and so does a guest's silence. */
final class MeteredSession extends ServerSessionImpl {
    /** In all. Logging in takes a few kilobytes. */
    private static final int STRANGER_BYTES = 32 * 1024;

    /** Between two keep-alives. Flow control limits the keys, but not the protocol's requests, which cost memory too. */
    private static final int GUEST_BYTES = 512 * 1024;

    private static final int UNANSWERED_KEEP_ALIVES = 3;
    private static final String KEEP_ALIVE = "keepalive@openssh.com";

    private final InetAddress origin;
    private final AtomicLong received = new AtomicLong();
    private final AtomicInteger unanswered = new AtomicInteger();
    private volatile boolean admitted;

    MeteredSession(ServerFactoryManager server, IoSession socket) throws Exception {
        super(server, socket);
        origin = ((InetSocketAddress) socket.getRemoteAddress()).getAddress();
    }

    InetAddress origin() {
        return origin;
    }

    /** It has given the right code, although it may not have been told yet. */
    void admit() {
        admitted = true;
    }

    boolean isAdmitted() {
        return admitted;
    }

    boolean hasAnswered() {
        return unanswered.get() == 0;
    }

    @Override
    public void messageReceived(Readable bytes) throws Exception {
        unanswered.set(0);
        if (received.addAndGet(bytes.available()) > (isAuthenticated() ? GUEST_BYTES : STRANGER_BYTES)) {
            close(true);
        } else {
            super.messageReceived(bytes);
        }
    }

    /** Asks a guest for a sign of life. SSHD's own heartbeat expects no reply from a client, and so notices nothing. */
    void keepAlive() {
        if (!isAuthenticated()) {
            return;
        }
        received.set(0);
        if (unanswered.getAndIncrement() >= UNANSWERED_KEEP_ALIVES) {
            close(true);
            return;
        }
        try {
            Buffer request = createBuffer(SshConstants.SSH_MSG_GLOBAL_REQUEST);
            request.putString(KEEP_ALIVE);
            request.putBoolean(true);
            request(request, KEEP_ALIVE, (command, reply) -> {});
        } catch (IOException | RuntimeException e) {
            close(true);
        }
    }
}
