package battleship.hosting.ssh;

import java.net.InetAddress;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.apache.sshd.common.session.Session;
import org.jspecify.annotations.Nullable;

/** Limits the number of connections. A new one replaces an older one, so strangers cannot lock the guest out. */
final class OpenSessions {
    static final int MAX_SESSIONS = 64;

    /** How long a dismissed guest has to receive the last frame. */
    private static final long GRACE_MILLIS = 2000;

    private final ScheduledExecutorService timer;

    /** Oldest first. */
    private final List<MeteredSession> open = new CopyOnWriteArrayList<>();

    private volatile @Nullable Session seated;

    @SuppressWarnings("FutureReturnValueIgnored") // It runs until the timer is shut down.
    OpenSessions(ScheduledExecutorService timer) {
        this.timer = timer;
        timer.scheduleWithFixedDelay(
                () -> open.forEach(MeteredSession::keepAlive),
                MeteredSession.ROUND.toMillis(),
                MeteredSession.ROUND.toMillis(),
                TimeUnit.MILLISECONDS);
    }

    void add(MeteredSession session) {
        session.addCloseFutureListener(closed -> open.remove(session));
        makeRoomFor(session).ifPresent(surplus -> surplus.close(true));
    }

    private synchronized Optional<MeteredSession> makeRoomFor(MeteredSession session) {
        Optional<MeteredSession> surplus = open.size() < MAX_SESSIONS ? Optional.empty() : leastLikelyGuest();
        surplus.ifPresent(open::remove);
        open.add(session);
        return surplus;
    }

    /** Prefers a session without the code, then one from the busiest address, then a silent one, then the oldest. */
    @SuppressWarnings("ReferenceEquality")
    private Optional<MeteredSession> leastLikelyGuest() {
        Map<InetAddress, Long> perOrigin =
                open.stream().collect(Collectors.groupingBy(MeteredSession::origin, Collectors.counting()));
        return open.stream()
                .filter(session -> session != seated)
                .min(Comparator.comparing(MeteredSession::isAdmitted)
                        .thenComparing(session -> -perOrigin.getOrDefault(session.origin(), 0L))
                        .thenComparing(session -> session.getClientVersion() != null));
    }

    /** Makes this session the one that plays. The previous one is closed, even if it has stopped reading. */
    @SuppressWarnings({"FutureReturnValueIgnored", "ReferenceEquality"})
    synchronized void seat(Session session) {
        Session earlier = seated;
        seated = session;
        if (earlier != null && earlier != session) {
            timer.schedule(() -> earlier.close(true), GRACE_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    void awaitGuestsEnd() {
        Session guest = seated;
        if (guest != null) {
            CompletableFuture<Boolean> gone = new CompletableFuture<>();
            guest.addCloseFutureListener(closed -> gone.complete(true));
            gone.completeOnTimeout(false, GRACE_MILLIS, TimeUnit.MILLISECONDS).join();
        }
    }
}
