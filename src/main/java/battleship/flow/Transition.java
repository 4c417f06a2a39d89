package battleship.flow;

import battleship.flow.scene.Notice;
import battleship.record.GameRecord;

/**
 * A change of state that the player's answer did not cause, such as the result of an effect or the other side's move. It
 * is applied to whichever phase is current by then. A {@link Step} is a transition that ignores that phase.
 */
public interface Transition {
    Transition NONE = Step::to;

    Step stepFrom(Phase phase);

    /** Shows a notice and stays in the same phase. */
    static Transition telling(Notice notice) {
        return phase -> phase.stay(notice);
    }

    /** The game after a move by the computer, or by a player at another terminal. */
    static Transition otherSideMoved(GameRecord record) {
        return phase -> phase.afterOtherSide(record);
    }
}
