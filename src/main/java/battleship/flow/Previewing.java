package battleship.flow;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Ship;

/** Step 4: the ship is drawn, and the player keeps it or not. */
record Previewing(Placing placing, Ship ship) implements Phase.InMatch {
    @Override
    public Match match() {
        return placing.match();
    }

    @Override
    public Prompt prompt() {
        return placing.yard().offer(Prompt.of(Question.CONFIRM_PLACE, ship));
    }

    @Override
    public View view() {
        Boards table = placing.yard().table();
        return new View.Placement(
                table.withFocused(table.focused().previewing(ship)),
                placing.yard().fleet(),
                null);
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.YES || intent == Command.ENTER) {
            return placing.yard().place(ship);
        }
        boolean refused = intent == Command.NO || intent == Command.BACK || intent == Command.UNDO;
        return refused ? Step.to(placing) : placing.yard().on(intent, this);
    }
}
