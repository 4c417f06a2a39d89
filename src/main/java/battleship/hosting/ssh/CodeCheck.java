package battleship.hosting.ssh;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.apache.sshd.common.Service;
import org.apache.sshd.common.SshConstants;
import org.apache.sshd.common.session.Session;
import org.apache.sshd.common.util.buffer.Buffer;
import org.apache.sshd.common.util.buffer.ByteArrayBuffer;
import org.apache.sshd.server.auth.UserAuthFactory;
import org.apache.sshd.server.auth.UserAuthNone;
import org.apache.sshd.server.auth.UserAuthNoneFactory;
import org.apache.sshd.server.session.ServerSession;
import org.apache.sshd.server.session.ServerUserAuthService;
import org.apache.sshd.server.session.ServerUserAuthServiceFactory;

/** Admits whoever gives the code as the user name. SSHD allows one name a connection, and so one guess. */
final class CodeCheck extends ServerUserAuthServiceFactory {
    static final Duration DELAY = Duration.ofSeconds(1);

    /** For so long after a wrong code the right one waits too, or a guesser would not need to wait for the refusal. */
    private static final Duration WARY_TIME = Duration.ofSeconds(10);

    private final Predicate<String> isCode;
    private final ScheduledExecutorService timer;
    private volatile long waryUntil = System.nanoTime();

    CodeCheck(Predicate<String> isCode, ScheduledExecutorService timer) {
        this.isCode = isCode;
        this.timer = timer;
    }

    /** The one way of logging in, which asks for no password. */
    UserAuthFactory method() {
        return new UserAuthNoneFactory() {
            @Override
            public UserAuthNone createUserAuth(ServerSession session) {
                return new UserAuthNone() {
                    @Override
                    public Boolean doAuth(Buffer request, boolean first) {
                        return isCode.test(getUsername());
                    }
                };
            }
        };
    }

    @Override
    public Service create(Session session) throws IOException {
        return new SlowedLogin((MeteredSession) session);
    }

    /** Puts requests off on the timer, since a thread that slept would be missed by the guest who is playing. */
    private final class SlowedLogin extends ServerUserAuthService {
        private final MeteredSession session;
        private boolean named;

        SlowedLogin(MeteredSession session) throws IOException {
            super(session);
            this.session = session;
        }

        @Override
        @SuppressWarnings("FutureReturnValueIgnored") // The verdict goes to the session, if that is still open.
        public synchronized void process(int command, Buffer message) throws Exception {
            byte[] request = message.getCompactData();
            if (command == SshConstants.SSH_MSG_USERAUTH_REQUEST && mustWait(new ByteArrayBuffer(request).getString())) {
                timer.schedule(() -> processLate(command, request), DELAY.toMillis(), TimeUnit.MILLISECONDS);
            } else {
                super.process(command, message);
            }
        }

        private boolean mustWait(String name) {
            boolean right = !named && isCode.test(name);
            named = true;
            if (right) {
                session.admit();
            } else {
                waryUntil = System.nanoTime() + WARY_TIME.toNanos();
            }
            return System.nanoTime() - waryUntil < 0;
        }

        private void processLate(int command, byte[] request) {
            try {
                super.process(command, new ByteArrayBuffer(request));
            } catch (Exception e) {
                session.close(true);
            }
        }
    }
}
