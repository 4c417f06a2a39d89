package battleship.flow;

import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.scene.Notice;
import battleship.record.GameRecord;

/** What reaches a dialogue from elsewhere than its player. A {@link Step} is one that leads there from any phase. */
public interface Message {
    Message NONE = Step::to;

    Step stepFrom(Phase phase);

    /** Something to say that changes nothing. */
    static Message telling(Notice notice) {
        return phase -> phase.stay(notice);
    }

    /** The game after a move by the computer, or by a player at another terminal. */
    static Message otherSideMoved(GameRecord record) {
        return phase -> phase.afterOtherSide(record);
    }
}
