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

/** Admits whoever gives the code as the user name. A connection has one guess. */
final class CodeCheck extends ServerUserAuthServiceFactory {
    private static final Duration DELAY = Duration.ofSeconds(1);

    /** For so long after a wrong code the right one waits too, or a guesser would not need to wait for the refusal. */
    private static final Duration WARY_TIME = Duration.ofSeconds(10);

    private final Predicate<String> isCode;
    private final ScheduledExecutorService timer;
    private final AtomicInteger recentWrongCodes = new AtomicInteger();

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

    /** No language is known before the login, so a stranger is told in all of them. */
    private static String refusal() {
        return Stream.of(Language.values())
                .map(language -> Translations.of(language).say("wrongCode"))
                .collect(Collectors.joining(" / "));
    }

    /** Puts verdicts off on the timer, since a thread that slept would be missed by the guest who is playing. */
    private final class SlowedLogin extends ServerUserAuthService {
        private final MeteredSession session;

        private boolean accepted;

        SlowedLogin(MeteredSession session) throws IOException {
            super(session);
            this.session = session;
        }

        /** Between the first request and its verdict, any other is ignored. */
        @Override
        public synchronized void process(int command, Buffer message) throws Exception {
            if (accepted) {
                super.process(command, message);
            } else if (command == SshConstants.SSH_MSG_USERAUTH_REQUEST && session.takeGuess()) {
                judge(message.getCompactData());
            }
        }

        @SuppressWarnings("FutureReturnValueIgnored") // The verdict goes to the session, if that is still open.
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

        /** After a mere failure, {@code ssh} would go on to ask its user for a password. */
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
