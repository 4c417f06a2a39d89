package battleship.flow.phase.battle;

import battleship.flow.CurrentGame;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Side;

/** The other player is asked to look away before a fleet is shown. */
record LookAway(Battle battle) implements Phase.InGame {
    @Override
    public CurrentGame current() {
        return battle.current();
    }

    @Override
    public Prompt prompt() {
        Side owner = current().player();
        return Prompt.of(Question.LOOK_AWAY, current().seat(owner), current().seat(owner.other()))
                .accepting(Command.BACK)
                .showingOnly(Command.ENTER, Command.BACK)
                .preferring(Command.ENTER);
    }

    @Override
    public View view() {
        return new View.Curtain(current().seat(current().player()));
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.ENTER) {
            return Step.to(new ShowingOwnFleet(battle));
        }
        return intent == Command.BACK ? Step.to(battle) : reject(intent);
    }
}
