package battleship.hosting;

import battleship.flow.Session;
import battleship.flow.hosting.JointSteps;
import battleship.flow.scene.Message;
import battleship.flow.scene.Notice;
import battleship.flow.scene.OtherSide;
import battleship.flow.scene.Seat;
import battleship.game.Characters;
import battleship.game.Pair;
import battleship.game.Player;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What each player is told about the other: whether they are connected, are ready, or have said something. */
final class Presence {
    enum Guest {
        ABSENT,
        PRESENT,
        /** Still connected, but nothing has arrived for a while. */
        AWAY,
        /** Left after declining another game. */
        DECLINED
    }

    private final Pair<Talk> talk = Pair.of(side -> new Talk());
    private Guest guest = Guest.ABSENT;

    Guest guest() {
        return guest;
    }

    void guestIs(Guest state) {
        guest = state;
    }

    boolean isGuestConnected() {
        return guest == Guest.PRESENT || guest == Guest.AWAY;
    }

    Notice say(Seat speaker, String text, long now) {
        return isGuestConnected() ? talk.get(speaker.side()).say(speaker, text, now) : Message.problem("nobodyListens");
    }

    /** The status of the other player. Null while there is no guest to report on. */
    @Nullable
    OtherSide of(Seat other, JointSteps phases) {
        if (!isGuestConnected()) {
            boolean declined = guest == Guest.DECLINED && phases.shareGame();
            return declined ? new OtherSide(Message.aside("otherPlayer.DECLINED", other)) : null;
        } else if (guest == Guest.AWAY && other.side() == Session.GUEST) {
            return new OtherSide(Message.aside("otherPlayer.AWAY", other));
        }
        return new OtherSide(
                phases.readiness(other.side()).or(talk.get(other.side())::last).orElse(null));
    }

    /** One player's chat messages, and the limits on their length and rate. Reconnecting does not reset the limits. */
    static final class Talk {
        static final int MAX_LENGTH = 100;
        static final int MAX_LINES = 5;
        static final long WITHIN_MILLIS = 15_000;

        private final Deque<Long> recent = new ArrayDeque<>();
        private Notice.@Nullable Said last;

        /** The message for both players to see, or the reason why it is refused. */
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
}
