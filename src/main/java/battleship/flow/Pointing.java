package battleship.flow;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Board;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import java.util.List;

/** Step 4: the direction of a ship whose first cell is known. */
record Pointing(Placing placing, Coordinate start) implements Phase.InMatch {
    @Override
    public Match match() {
        return placing.match();
    }

    @Override
    public Prompt prompt() {
        return placing.yard().offer(Prompt.of(Question.DIRECTION, start));
    }

    @Override
    public View view() {
        Boards table = placing.yard().table();
        Board board = table.focused().aiming(List.of(start), null);
        return new View.Placement(table.withFocused(board), placing.yard().fleet(), start);
    }

    @Override
    public Step on(Intent intent) {
        if (intent instanceof Intent.Point point) {
            return placing.propose(start, point.direction());
        }
        if (intent instanceof Intent.Place) {
            return placing.on(intent);
        }
        return intent == Command.BACK || intent == Command.UNDO
                ? Step.to(placing)
                : placing.yard().on(intent, this);
    }
}
