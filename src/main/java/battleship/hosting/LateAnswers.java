package battleship.hosting;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.hosting.ssh.Link;
import java.util.function.LongSupplier;

/** Knows the answer to a dialog that the other side's move has closed, which must not answer the question behind it. */
final class LateAnswers {
    /** How long a player takes to see that the question is another, and to hold back. */
    static final long REACTION_MILLIS = 1500;

    private final LongSupplier clock;
    private boolean unsent;
    private long lateUntil = Long.MIN_VALUE;

    LateAnswers(LongSupplier clock) {
        this.clock = clock;
    }

    synchronized void dialogClosed() {
        unsent = true;
        lateUntil = Long.MAX_VALUE;
    }

    /** The front end has the new question. The time runs from its arrival, however slow or silent the link is. */
    void shown(Link link) {
        if (takeUnsent()) {
            link.afterRoundTrip(this::arrived);
        }
    }

    private synchronized boolean takeUnsent() {
        boolean was = unsent;
        unsent = false;
        return was;
    }

    private synchronized void arrived() {
        lateUntil = Math.min(lateUntil, clock.getAsLong() + REACTION_MILLIS);
    }

    /** Only the first answer can be, and only one that a dialog takes. */
    synchronized boolean isLate(Intent intent) {
        boolean late = clock.getAsLong() < lateUntil;
        lateUntil = Long.MIN_VALUE;
        return late
                && (intent == Command.YES
                        || intent == Command.NO
                        || intent.leaves()
                        || intent instanceof Intent.Numeral);
    }
}
