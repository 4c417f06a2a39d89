package battleship.flow;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.Seat;
import battleship.flow.scene.View;
import battleship.game.Player;
import battleship.game.Side;

/** Asks each human's name in turn. */
record Naming(Series series, Side side) implements Phase {
    @Override
    public Prompt prompt() {
        return Prompt.of(Question.NAME, side.number(), Seat.of(series.settings().players(), side))
                .offering(Command.BACK);
    }

    @Override
    public View view() {
        return new View.Lobby(series.settings(), null);
    }

    @Override
    public Step on(Intent intent) {
        if (intent instanceof Intent.Name name) {
            return next(series.with(series.settings().withName(side, Player.printable(name.text()))));
        }
        if (intent == Command.ENTER) {
            return next(series);
        }
        return intent == Command.BACK ? Step.to(new OptionsMenu(series)) : reject(intent);
    }

    private Step next(Series named) {
        boolean anotherHuman = side == Side.ONE && named.settings().opponent() == null;
        return Step.to(anotherHuman ? new Naming(named, Side.TWO) : new OptionsMenu(named));
    }
}
