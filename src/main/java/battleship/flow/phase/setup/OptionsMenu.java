package battleship.flow.phase.setup;

import battleship.flow.Series;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.scene.Choice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.game.Side;

/** The list of settings, with the value of each. */
record OptionsMenu(Series series) implements Phase {
    @Override public Prompt prompt() {
        return Prompt.of(Question.OPTIONS)
                .listing(Setting.menu().stream().map(setting -> Choice.ofSetting(setting, series.settings())).toList())
                .offering(Command.BACK).preferring(Command.BACK);
    }

    @Override public View view() { return new View.Options(series.settings(), null); }

    @Override public Step on(Intent intent) {
        if (intent == Command.ENTER || intent == Command.BACK) { return Step.to(new Welcome(series)); }
        if (intent instanceof Intent.Cycle cycle) {
            return Step.to(new OptionsMenu(series.with(series.settings().cycle(cycle.setting(), cycle.steps()))));
        }
        return choose(intent, Setting.menu(), setting -> Step.to(setting == Setting.NAMES ? new Naming(series, Side.ONE) : new OptionValueMenu<>(series, setting)));
    }
}
