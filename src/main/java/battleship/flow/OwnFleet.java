package battleship.flow;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Side;

/** Step 7: the shooter's own ships and their damage. */
record OwnFleet(Battle battle) implements Phase.InMatch {
    @Override
    public Match match() {
        return battle.match();
    }

    @Override
    public Prompt prompt() {
        return Prompt.of(Question.OWN_FLEET);
    }

    @Override
    public View view() {
        Side owner = battle.shooter();
        return new View.OwnFleet(
                Boards.of(match(), owner, owner), match().game().ocean(owner));
    }

    @Override
    public Step on(Intent intent) {
        return intent == Command.ENTER || intent == Command.BACK ? Step.to(battle) : reject(intent);
    }
}
