package battleship.flow.phase.battle;

import battleship.flow.CurrentGame;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Step;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Pair;
import battleship.game.Refusal;
import battleship.record.GameRecord;

/** This side's fleet is confirmed, and the other side is still placing. */
public record AwaitingFleet(CurrentGame current) implements Battle {
    @Override
    public Pair<Boolean> heat() {
        return new Pair<>(false, false);
    }

    @Override
    public Prompt prompt() {
        return Prompt.of(
                        Question.WAITING_FOR_FLEET,
                        current.seat(current.player().other()))
                .accepting(Command.MENU, Command.NEW)
                .showingOnly(Command.MENU);
    }

    @Override
    public View view() {
        return new View.Battle(Boards.of(current, current.player().other(), current.player()));
    }

    @Override
    public Step on(Intent intent) {
        return intent == Command.RESIGN || Battle.takesTurn(intent)
                ? stay(new Notice.Refused(Refusal.Untimely.FLEETS_INCOMPLETE))
                : onAnyTurn(intent);
    }

    @Override
    public Step afterOtherSide(GameRecord record) {
        return Step.to(new AwaitingFleet(current.with(record)));
    }
}
