package battleship.flow;

import battleship.flow.phase.Step;
import battleship.flow.scene.Notice;
import battleship.record.GameRecord;

/** What reaches a dialogue from elsewhere than its player. */
public sealed interface Message {
    /** The game after a move by the computer, or by a player at another terminal. */
    record OtherSideMoved(GameRecord record) implements Message {}

    /** Something to say that changes nothing. */
    record Tell(Notice notice) implements Message {}

    /** An effect has its result, which leads to that step. */
    record Done(Step step) implements Message {}
}
