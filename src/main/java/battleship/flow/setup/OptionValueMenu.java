package battleship.flow.setup;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.Phase;
import battleship.flow.Session;
import battleship.flow.Step;
import battleship.flow.scene.Choice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import java.util.List;

/** The values of one setting. */
record OptionValueMenu<T>(Session session, Setting<T> setting) implements Phase {
    @Override
    public Prompt prompt() {
        T value = session.settings().get(setting);
        List<Choice> choices = Choice.numbered(setting.choices());
        Prompt prompt = Prompt.of(Question.OPTION_VALUE, setting, value)
                .listing(choices)
                .offering(Command.BACK);
        // The command line can give a value that the menu does not list.
        int inForce = setting.choices().indexOf(value);
        return prompt.preferring(
                inForce < 0 ? Command.BACK : choices.get(inForce).numeral());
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
