package battleship.flow.setup;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.Phase;
import battleship.flow.Session;
import battleship.flow.Step;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.Seat;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.game.Opponent;
import battleship.game.Player;
import battleship.game.Side;

/** Asks each human's name in turn. */
record Naming(Session session, Side side) implements Phase {
    @Override
    public Prompt prompt() {
        return Prompt.of(
                        Question.NAME, side.number(), Seat.of(session.settings().players(), side))
                .offering(Command.BACK)
                .answeredBy(Command.ENTER);
    }

    @Override
    public View view() {
        return new View.Options(session.settings(), Setting.NAMES);
    }

    @Override
    public Step on(Intent intent) {
        if (intent instanceof Intent.Name name) {
            return next(session.with(session.settings().withName(side, Player.printable(name.text()))));
        }
        if (intent == Command.ENTER) {
            return next(session);
        }
        return intent == Command.BACK ? Step.to(new OptionsMenu(session)) : reject(intent);
    }

    private Step next(Session named) {
        boolean anotherHuman = side == Side.ONE && named.settings().get(Setting.OPPONENT) == Opponent.HUMAN;
        return Step.to(anotherHuman ? new Naming(named, Side.TWO) : new OptionsMenu(named));
    }
}
