package battleship.flow;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Side;

/** Step 7: the other player is asked to look away before a fleet is shown. */
record LookAway(Battle battle) implements Phase.InMatch {
    @Override
    public Match match() {
        return battle.match();
    }

    @Override
    public Prompt prompt() {
        Side owner = battle.shooter();
        return Prompt.of(Question.LOOK_AWAY, match().seat(owner), match().seat(owner.other()))
                .offering(Command.BACK);
    }

    @Override
    public View view() {
        return new View.Curtain();
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.ENTER) {
            return Step.to(new OwnFleet(battle));
        }
        return intent == Command.BACK ? Step.to(battle) : reject(intent);
    }
}
