package battleship.flow.setup;

import battleship.flow.Command;
import battleship.flow.CurrentGame;
import battleship.flow.Intent;
import battleship.flow.Phase;
import battleship.flow.Step;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.record.GameRecord;

/** Shows the complete fleet, which the player can still change before starting. */
record FleetReady(FleetPlacement placement) implements Phase.InGame {
    @Override
    public CurrentGame current() {
        return placement.current();
    }

    @Override
    public Prompt prompt() {
        return placement
                .offer(Prompt.of(Question.FLEET_READY))
                .accepting(Command.START)
                .preferring(Command.START);
    }

    @Override
    public View view() {
        return new View.Placement(placement.boards(), placement.fleet(), null, null, null);
    }

    @Override
    public Step on(Intent intent) {
        return intent == Command.ENTER || intent == Command.START ? current().proceed() : placement.on(intent, this);
    }

    @Override
    public Step afterOtherSide(GameRecord record) {
        return Step.to(new FleetReady(placement.in(record)));
    }
}
