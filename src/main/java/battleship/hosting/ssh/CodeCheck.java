package battleship.hosting.ssh;

import battleship.flow.settings.Language;
import battleship.text.Translations;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

/** Admits whoever gives the join code as their user name. Each connection gets one guess. */
final class CodeCheck extends ServerUserAuthServiceFactory {
    private static final Duration DELAY = Duration.ofSeconds(1);

    /**
     * For this long after a wrong code, the right code is delayed too. Otherwise the delay itself would tell a guesser
     * that a code is wrong, and they could try the next one without waiting.
     */
    private static final Duration WARY_TIME = Duration.ofSeconds(10);

    private final Predicate<String> isCode;
    private final ScheduledExecutorService timer;
    private final AtomicInteger recentWrongCodes = new AtomicInteger();

    CodeCheck(Predicate<String> isCode, ScheduledExecutorService timer) {
        this.isCode = isCode;
        this.timer = timer;
    }

    /** The only login method. It asks for no password. */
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

    /** The client's language is not known before the login, so the refusal is in every language. */
    private static String refusal() {
        return Stream.of(Language.values())
                .map(language -> Translations.of(language).say("wrongCode"))
                .collect(Collectors.joining(" / "));
    }

    /** Delays its answer with the timer. Sleeping would block a thread that also serves the guest who is playing. */
    private final class SlowedLogin extends ServerUserAuthService {
        private final MeteredSession session;

        private boolean accepted;

        SlowedLogin(MeteredSession session) throws IOException {
            super(session);
            this.session = session;
        }

        /** Requests after the first are ignored until the first has been accepted. */
        @Override
        public synchronized void process(int command, Buffer message) throws Exception {
            if (accepted) {
                super.process(command, message);
            } else if (command == SshConstants.SSH_MSG_USERAUTH_REQUEST && session.takeGuess()) {
                judge(message.getCompactData());
            }
        }

        @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for the scheduled tasks.
        private void judge(byte[] request) {
            if (isCode.test(new ByteArrayBuffer(request).getString())) {
                session.admit();
            } else {
                recentWrongCodes.incrementAndGet();
                timer.schedule(recentWrongCodes::decrementAndGet, WARY_TIME.toMillis(), TimeUnit.MILLISECONDS);
            }
            if (recentWrongCodes.get() > 0) {
                timer.schedule(() -> answer(request), DELAY.toMillis(), TimeUnit.MILLISECONDS);
            } else {
                answer(request);
            }
        }

        /** A wrong code disconnects, because after an ordinary login failure {@code ssh} would ask for a password. */
        private synchronized void answer(byte[] request) {
            accepted = session.isAdmitted();
            try {
                if (accepted) {
                    super.process(SshConstants.SSH_MSG_USERAUTH_REQUEST, new ByteArrayBuffer(request));
                } else {
                    session.disconnect(SshConstants.SSH2_DISCONNECT_ILLEGAL_USER_NAME, refusal());
                }
            } catch (Exception e) {
                session.close(true);
            }
        }
    }
}
