package battleship.flow.phase.setup;

import battleship.flow.Session;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.scene.Choice;
import battleship.flow.scene.Facts;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;

/** The values of one setting. */
record OptionValueMenu<T>(Session session, Setting<T> setting) implements Phase {
    @Override
    public Prompt prompt() {
        T value = session.settings().get(setting);
        return Prompt.of(Question.OPTION_VALUE, new Facts.Option<>(setting, value))
                .listing(setting.choices().stream()
                        .<Choice>map(each -> new Choice.Value<>(setting, each))
                        .toList())
                .offering(Command.BACK)
                .preferring(new Intent.Numeral(setting.choices().indexOf(value) + 1));
    }

    @Override
    public View view() {
        return new View.Options(session.settings(), setting);
    }

    @Override
    public Step on(Intent intent) {
        if (intent.leaves()) {
            return Step.to(new OptionsMenu(session));
        }
        return choose(
                intent,
                setting.choices(),
                value -> Step.to(new OptionsMenu(session.with(session.settings().with(setting, value)))));
    }
}
