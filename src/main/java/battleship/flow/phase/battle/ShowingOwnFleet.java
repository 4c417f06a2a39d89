package battleship.flow.phase.battle;

import battleship.flow.CurrentGame;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Side;
import battleship.record.GameRecord;

/** The player's own ships and their damage. */
record ShowingOwnFleet(Battle battle) implements Phase.InGame {
    @Override
    public CurrentGame current() {
        return battle.current();
    }

    @Override
    public Prompt prompt() {
        return Prompt.of(Question.OWN_FLEET).answeredBy(Command.ENTER);
    }

    @Override
    public View view() {
        Side owner = current().player();
        return new View.OwnFleet(
                Boards.of(current(), owner, owner), current().game().ocean(owner));
    }

    @Override
    public Step on(Intent intent) {
        return intent == Command.ENTER || intent == Command.BACK ? Step.to(battle) : reject(intent);
    }

    @Override
    public Step afterOtherSide(GameRecord record) {
        Step step = battle.afterOtherSide(record);
        return step.next() instanceof Battle later ? step.showing(new ShowingOwnFleet(later)) : step;
    }

    @Override
    public Phase beneathMenu() {
        return battle;
    }
}
