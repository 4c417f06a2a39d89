package battleship.hosting;

import battleship.flow.scene.Message;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Seat;
import battleship.game.Characters;
import battleship.game.Player;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one player says to the other, and its limits. A new connection does not start them afresh. */
final class Talk {
    static final int MAX_LENGTH = 100;
    static final int MAX_LINES = 5;
    static final long WITHIN_MILLIS = 15_000;

    private final Deque<Long> recent = new ArrayDeque<>();
    private Notice.@Nullable Said last;

    /** The words as both are to see them, or the reason why they are not passed on. */
    Notice say(Seat speaker, String typed, long now) {
        String text = Player.safeLine(typed);
        recent.removeIf(time -> now - time >= WITHIN_MILLIS);
        if (text.isEmpty()) {
            return Message.problem("nothingToSay");
        } else if (Characters.codePoints(text) > MAX_LENGTH) {
            return Message.problem("saidTooMuch", MAX_LENGTH);
        } else if (recent.size() >= MAX_LINES) {
            return Message.problem("saidTooOften");
        }
        recent.add(now);
        last = new Notice.Said(speaker, text);
        return last;
    }

    Optional<Notice.Said> last() {
        return Optional.ofNullable(last);
    }
}
