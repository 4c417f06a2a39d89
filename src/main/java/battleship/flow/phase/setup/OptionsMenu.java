package battleship.flow.phase.setup;

import battleship.flow.Series;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.phase.remote.GuestWelcome;
import battleship.flow.scene.Choice;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.game.Side;
import java.util.List;
import java.util.stream.Stream;

/** The list of settings, with the value of each. */
record OptionsMenu(Series series) implements Phase {
    /** The entry after the settings. */
    enum Extra {
        FORGET
    }

    @Override
    public Prompt prompt() {
        Stream<Choice> settings = entries().stream().map(setting -> Choice.ofSetting(setting, series.settings()));
        return Prompt.of(Question.OPTIONS)
                .listing(Stream.concat(settings, series.isGuest() ? Stream.empty() : Stream.of(Choice.of(Extra.FORGET)))
                        .toList())
                .offering(Command.BACK)
                .preferring(Command.BACK);
    }

    @Override
    public View view() {
        return new View.Options(series.settings(), null);
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.ENTER || intent == Command.BACK) {
            return Step.to(series.isGuest() ? new GuestWelcome(series) : new Welcome(series));
        }
        if (intent instanceof Intent.Cycle cycle && entries().contains(cycle.setting())) {
            return Step.to(new OptionsMenu(series.with(series.settings().cycle(cycle.setting(), cycle.steps()))));
        }
        if (!series.isGuest() && intent.equals(new Intent.Numeral(entries().size() + 1))) {
            return Step.to(new OptionsMenu(series.with(series.settings().reset())), Notice.News.CHOICES_FORGOTTEN);
        }
        return choose(
                intent,
                entries(),
                setting -> Step.to(
                        setting == Setting.NAMES
                                ? new Naming(series, series.isGuest() ? Series.GUEST : Side.ONE)
                                : new OptionValueMenu<>(series, setting)));
    }

    private List<Setting<?>> entries() {
        return series.isGuest() ? Setting.guestMenu() : Setting.menu();
    }
}
