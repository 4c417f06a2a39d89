package battleship.flow.phase.setup;

import battleship.flow.Series;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.Seat;
import battleship.flow.scene.View;
import battleship.flow.settings.Opponent;
import battleship.flow.settings.Setting;
import battleship.game.Player;
import battleship.game.Side;

/** Asks each human's name in turn. */
record Naming(Series series, Side side) implements Phase {
    @Override
    public Prompt prompt() {
        return Prompt.of(Question.NAME, side.number(), Seat.of(series.settings().players(), side))
                .offering(Command.BACK)
                .answeredBy(Command.ENTER);
    }

    @Override
    public View view() {
        return new View.Options(series.settings(), Setting.NAMES);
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
        boolean anotherHuman = side == Side.ONE && named.settings().get(Setting.OPPONENT) == Opponent.HUMAN;
        return Step.to(anotherHuman ? new Naming(named, Side.TWO) : new OptionsMenu(named));
    }
}
