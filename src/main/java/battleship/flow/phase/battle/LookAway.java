package battleship.flow.phase.battle;

import battleship.flow.Match;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Side;

/** The other player is asked to look away before a fleet is shown. */
record LookAway(Battle battle) implements Phase.InMatch {
    @Override
    public Match match() {
        return battle.match();
    }

    @Override
    public Prompt prompt() {
        Side owner = match().player();
        return Prompt.of(Question.LOOK_AWAY, match().seat(owner), match().seat(owner.other()))
                .accepting(Command.BACK)
                .showingOnly(Command.ENTER, Command.BACK)
                .preferring(Command.ENTER);
    }

    @Override
    public View view() {
        return new View.Curtain(match().seat(match().player()));
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.ENTER) {
            return Step.to(new ShowingOwnFleet(battle));
        }
        return intent == Command.BACK ? Step.to(battle) : reject(intent);
    }
}
