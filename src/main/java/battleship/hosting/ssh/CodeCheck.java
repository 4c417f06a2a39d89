package battleship.hosting.ssh;

import java.time.Duration;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.apache.sshd.common.util.buffer.Buffer;
import org.apache.sshd.server.auth.AsyncAuthException;
import org.apache.sshd.server.auth.UserAuthNone;
import org.apache.sshd.server.auth.UserAuthNoneFactory;
import org.apache.sshd.server.session.ServerSession;

/** Admits whoever gives the code as the user name. SSH allows one name a connection, and so one guess. */
final class CodeCheck extends UserAuthNoneFactory {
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

    @Override
    public UserAuthNone createUserAuth(ServerSession session) {
        return new UserAuthNone() {
            @Override
            public Boolean doAuth(Buffer request, boolean first) {
                return check((MeteredSession) session, getUsername());
            }
        };
    }

    /** A verdict that must wait is thrown, which is how SSHD lets it wait without holding a thread. */
    @SuppressWarnings("FutureReturnValueIgnored") // The verdict goes to the session, if that is still open.
    private boolean check(MeteredSession session, String name) {
        boolean right = isCode.test(name);
        if (right) {
            session.admit();
        } else {
            waryUntil = System.nanoTime() + WARY_TIME.toNanos();
        }
        if (right && System.nanoTime() - waryUntil >= 0) {
            return true;
        }
        AsyncAuthException verdict = new AsyncAuthException();
        timer.schedule(() -> verdict.setAuthed(right), DELAY.toMillis(), TimeUnit.MILLISECONDS);
        throw verdict;
    }
}
