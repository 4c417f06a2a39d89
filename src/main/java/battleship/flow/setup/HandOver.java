package battleship.flow.setup;

import battleship.flow.Command;
import battleship.flow.Confirming;
import battleship.flow.CurrentGame;
import battleship.flow.Intent;
import battleship.flow.Phase;
import battleship.flow.Step;
import battleship.flow.scene.MatchScore;
import battleship.flow.scene.Message;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Side;

/** Hides the oceans, and asks the next player to take the keyboard and place their ships. */
public record HandOver(CurrentGame current, Side side) implements Phase.InGame {
    @Override
    public Prompt prompt() {
        return Prompt.of(Question.HAND_OVER, current.seat(side), current.seat(side.other()))
                .showingOnly(Command.ENTER)
                .preferring(Command.ENTER);
    }

    @Override
    public View view() {
        return new View.Curtain(current.seat(side), MatchScore.of(current.record()));
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.NEW) {
            return Confirming.newGame(this);
        }
        if (intent == Command.BACK) {
            return stay(Message.problem("noWayBack"));
        }
        return intent == Command.ENTER ? FleetPlacement.open(current, side) : reject(intent);
    }
}
