package battleship.flow;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.flow.settings.Option;
import battleship.game.Side;

/** The list of options, with the value of each. */
record OptionsMenu(Series series) implements Phase {
    @Override
    public Prompt prompt() {
        return Prompt.of(Question.OPTIONS).listing(Option.values()).offering(Command.BACK);
    }

    @Override
    public View view() {
        return new View.Lobby(series.settings(), null);
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.ENTER || intent == Command.BACK) {
            return Step.to(new Welcome(series));
        }
        if (intent instanceof Intent.Cycle cycle) {
            return Step.to(new OptionsMenu(series.with(cycle.option().cycle(series.settings(), cycle.steps()))));
        }
        return Phase.chosen(intent, Option.values())
                .map(option ->
                        Step.to(option == Option.NAMES ? new Naming(series, Side.ONE) : new OptionMenu(series, option)))
                .orElseGet(() -> reject(intent));
    }
}
