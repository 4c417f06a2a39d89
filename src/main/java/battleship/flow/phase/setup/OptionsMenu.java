package battleship.flow.phase.setup;

import battleship.flow.Series;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.scene.Choice;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.game.Side;
import java.util.stream.Stream;

/** The list of settings, with the value of each. */
record OptionsMenu(Series series) implements Phase {
    /** The entry after the settings. */
enum Extra { FORGET }

@Override public Prompt prompt() { Stream<Choice> settings = Setting.menu().stream().map(setting -> Choice.ofSetting(setting, series.settings()));
        return Prompt.of(Question.OPTIONS)
                .listing(Stream.concat(settings, Stream.of(Choice.of(Extra.FORGET))).toList())
                .offering(Command.BACK).preferring(Command.BACK);
    }

    @Override public View view() { return new View.Options(series.settings(), null); }

    @Override public Step on(Intent intent) {
        if (intent == Command.ENTER || intent == Command.BACK) { return Step.to(new Welcome(series)); }
        if (intent instanceof Intent.Cycle cycle) {
            return Step.to(new OptionsMenu(series.with(series.settings().cycle(cycle.setting(), cycle.steps()))));
        }
        if (intent.equals(new Intent.Numeral(Setting.menu().size() + 1))) { return Step.to(new OptionsMenu(series.with(series.settings().reset())), Notice.News.CHOICES_FORGOTTEN); }
return choose(intent, Setting.menu(), setting -> Step.to(setting == Setting.NAMES ? new Naming(series, Side.ONE) : new OptionValueMenu<>(series, setting)));
    }
}
