package battleship.flow;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;

/** Step 5: the whole fleet, before it is hidden. */
record FleetReady(Shipyard yard) implements Phase.InMatch {
    @Override
    public Match match() {
        return yard.match();
    }

    @Override
    public Prompt prompt() {
        return yard.offer(Prompt.of(Question.FLEET_READY)).offering(Command.START);
    }

    @Override
    public View view() {
        return new View.Placement(yard.table(), yard.fleet(), null);
    }

    @Override
    public Step on(Intent intent) {
        return intent == Command.ENTER || intent == Command.START ? match().proceed() : yard.on(intent, this);
    }
}
