package battleship.screen;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Decides when an animation's next frame may be sent. On a slow link, frames would queue up and delay the response to a
 * key, so some must be dropped.
 *
 * <p>If the terminal answers status requests, its answers tell how far it has read. Otherwise the speed of the link is
 * estimated from writes that block.
 */
final class FramePacer {
    /** Device status report, which the terminal answers once it has read this far. */
    static final String STATUS_REQUEST = "\033[5n";

    private static final int FRAME_MILLIS = 28;
    private static final int MAX_UNREAD_CHARACTERS = 4000;
    private static final int ANSWER_TIMEOUT_MILLIS = 2000;
    private static final int BLOCKED_MILLIS = 100;
    private static final int SPEED_TRUSTED_MILLIS = 60_000;

    private record Request(int characters, long sentAt) {}

    private final Deque<Request> unanswered = new ArrayDeque<>();
    private boolean terminalAnswers;
    private double millisPerCharacter;
    private long blockedAt;
    private long drainedAt;
    private long lastFrameAt;

    /**
     * Records a frame that was sent. Drawing it started at {@code begun}, and writing it lasted from {@code from} to
     * {@code to}.
     */
    void sent(int characters, boolean withRequest, long begun, long from, long to) {
        unanswered.removeIf(request -> request.sentAt() + ANSWER_TIMEOUT_MILLIS <= to);
        if (withRequest) {
            unanswered.add(new Request(characters, to));
        }
        if (to - from >= BLOCKED_MILLIS) {
            // Buffers absorbed part of the frame at once, so the link is slower than this write suggests.
            millisPerCharacter = 1.5 * (to - from) / characters;
            blockedAt = to;
        } else if (to - blockedAt > SPEED_TRUSTED_MILLIS) {
            millisPerCharacter /= 2;
            blockedAt = to;
        }
        drainedAt = Math.max(drainedAt, from) + (long) (characters * millisPerCharacter);
        lastFrameAt = begun;
    }

    void answered() {
        terminalAnswers = true;
        unanswered.poll();
    }

    /** Whether a status report is still to come. If the game exited now, the shell would read it as typing. */
    boolean awaitsAnswer() {
        return terminalAnswers && !unanswered.isEmpty();
    }

    long nextFrameAt() {
        long regular = lastFrameAt + FRAME_MILLIS;
        if (!terminalAnswers) {
            return Math.max(regular, drainedAt);
        }
        boolean behind = unanswered.stream().mapToInt(Request::characters).sum() > MAX_UNREAD_CHARACTERS;
        return behind ? Math.max(regular, unanswered.element().sentAt() + ANSWER_TIMEOUT_MILLIS) : regular;
    }
}
