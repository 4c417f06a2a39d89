package battleship.flow.phase.battle;

import battleship.flow.CurrentGame;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Step;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Pair;
import battleship.game.Refusal;
import battleship.game.Side;
import battleship.record.GameRecord;

/** The other side is to fire: the computer, or a player at another terminal. */
record AwaitingShot(CurrentGame current, Pair<Boolean> heat) implements Battle {

    @Override
    public Prompt prompt() {
        return Prompt.of(Question.WAITING, current.seat(current.game().turn()))
                .accepting(Command.MENU, Command.NEW, Command.RESIGN)
                .showingOnly(Command.MENU);
    }

    @Override
    public View view() {
        return new View.Battle(boards());
    }

    @Override
    public Step on(Intent intent) {
        return Battle.takesTurn(intent) ? stay(new Notice.Refused(Refusal.Untimely.OUT_OF_TURN)) : onAnyTurn(intent);
    }

    @Override
    public Step afterOtherSide(GameRecord record) {
        Step step = after(current.with(record));
        Side other = current.game().turn();
        boolean hinted = record.hints().get(other) > current.record().hints().get(other);
        return hinted
                ? step.after(new Notice.OtherPlayer(current.seat(other), Notice.OtherPlayer.Act.TOOK_HINT))
                : step;
    }
}
