package battleship.flow;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Side;

/** An empty screen that calls the player who places next. */
record HandOver(Match match, Side side) implements Phase.InMatch {
    @Override
    public Prompt prompt() {
        return Prompt.of(Question.HAND_OVER, match.seat(side), match.seat(side.other()));
    }

    @Override
    public View view() {
        return new View.Curtain();
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.NEW) {
            return Confirming.newGame(this);
        }
        if (intent == Command.BACK) {
            return stay(Notice.Mistake.NO_WAY_BACK);
        }
        return intent == Command.ENTER ? Shipyard.open(match, side) : reject(intent);
    }
}
