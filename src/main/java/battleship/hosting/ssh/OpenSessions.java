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

/** Caps the connections. A new one is never refused but pushes out an older one, so strangers cannot fill the server. */
final class OpenSessions {
    static final int MAX_SESSIONS = 64;

    /** How long a guest who is sent off has to receive the last frame. */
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

    /** One without the code, from the address that has the most connections; a silent one first, and then the oldest. */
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

    /** The connection that played before is closed, even if it has stopped reading. */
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
