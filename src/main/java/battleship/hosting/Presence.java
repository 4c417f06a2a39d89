package battleship.hosting;

import battleship.flow.Session;
import battleship.flow.hosting.JointSteps;
import battleship.flow.scene.Message;
import battleship.flow.scene.Notice;
import battleship.flow.scene.OtherSide;
import battleship.flow.scene.Seat;
import battleship.game.Pair;
import org.jspecify.annotations.Nullable;

/** What each player is shown of the other beside the game: whether they are there, wait, or have said something. */
final class Presence {
    enum Guest {
        ABSENT,
        PRESENT,
        /** Connected, over a link that has fallen silent. */
        AWAY,
        /** Gone, with a no to another game. */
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

    /** Null while the host has nobody to be told of. */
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
}
