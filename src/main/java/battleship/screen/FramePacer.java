package battleship.screen;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Decides when an animation's next frame may be sent. On a slow link frames must be dropped, since those that queue up
 * in its buffers stand between a key and its answer. A terminal that answers status requests tells how far it has read;
 * of any other, only a write that blocks gives the speed away.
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
    private boolean answers;
    private double millisACharacter;
    private long blockedAt;
    private long drainedAt;
    private long lastFrameAt;

    /** Notes a frame that was begun, and written from and to, at those times. */
    void sent(int characters, boolean withRequest, long begun, long from, long to) {
        unanswered.removeIf(request -> request.sentAt() + ANSWER_TIMEOUT_MILLIS <= to);
        if (withRequest) {
            unanswered.add(new Request(characters, to));
        }
        if (to - from >= BLOCKED_MILLIS) {
            // The buffers took a part at once, so the link is slower than the write makes it look.
            millisACharacter = 1.5 * (to - from) / characters;
            blockedAt = to;
        } else if (to - blockedAt > SPEED_TRUSTED_MILLIS) {
            millisACharacter /= 2;
            blockedAt = to;
        }
        drainedAt = Math.max(drainedAt, from) + (long) (characters * millisACharacter);
        lastFrameAt = begun;
    }

    void answered() {
        answers = true;
        unanswered.poll();
    }

    /** Whether an answer is still on its way, which must not be left for the shell to read. */
    boolean awaitsAnswer() {
        return answers && !unanswered.isEmpty();
    }

    long nextFrameAt() {
        long regular = lastFrameAt + FRAME_MILLIS;
        if (!answers) {
            return Math.max(regular, drainedAt);
        }
        boolean behind = unanswered.stream().mapToInt(Request::characters).sum() > MAX_UNREAD_CHARACTERS;
        return behind ? Math.max(regular, unanswered.element().sentAt() + ANSWER_TIMEOUT_MILLIS) : regular;
    }
}
