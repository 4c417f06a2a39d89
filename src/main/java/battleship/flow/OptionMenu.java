package battleship.flow;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.flow.settings.Option;

/** The values of one option. */
record OptionMenu(Series series, Option option) implements Phase {
    @Override
    public Prompt prompt() {
        return Prompt.of(Question.OPTION_VALUE, option, option.valueIn(series.settings()))
                .listing(option.choices())
                .offering(Command.BACK);
    }

    @Override
    public View view() {
        return new View.Lobby(series.settings(), null);
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.ENTER || intent == Command.BACK) {
            return Step.to(new OptionsMenu(series));
        }
        return Phase.chosen(intent, option.choices())
                .map(value -> Step.to(new OptionsMenu(series.with(option.choose(series.settings(), value)))))
                .orElseGet(() -> reject(intent));
    }
}
