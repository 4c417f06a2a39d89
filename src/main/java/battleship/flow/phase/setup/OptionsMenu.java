package battleship.flow.phase.setup;

import battleship.flow.Runner;
import battleship.flow.Session;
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
import java.util.ArrayList;
import java.util.List;

/** The list of settings, with the value of each. */
record OptionsMenu(Session session) implements Phase {
    /** Scripts rely on it, so later settings come after it. */
    private static final int FORGET_NUMBER = 10;

    enum Extra {
        FORGET
    }

    @Override
    public Prompt prompt() {
        return Prompt.of(Question.OPTIONS)
                .listing(entries().stream()
                        .map(entry -> entry instanceof Setting<?> setting
                                ? Choice.ofSetting(setting, session.settings())
                                : Choice.of(entry))
                        .toList())
                .offering(Command.BACK)
                .preferring(Command.BACK);
    }

    @Override
    public View view() {
        return new View.Options(session.settings(), null);
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.ENTER || intent == Command.BACK) {
            return Step.to(session.isGuest() ? new GuestWelcome(session) : new Welcome(session));
        }
        if (intent instanceof Intent.Cycle cycle && entries().contains(cycle.setting())) {
            return Step.to(new OptionsMenu(session.with(session.settings().cycle(cycle.setting(), cycle.steps()))));
        }
        return choose(intent, entries(), this::open);
    }

    private Step open(Object entry) {
        if (entry instanceof Setting<?> setting) {
            return Step.to(
                    setting == Setting.NAMES
                            ? new Naming(session, session.isGuest() ? Session.GUEST : Side.ONE)
                            : new OptionValueMenu<>(session, setting));
        }
        return Step.to(new OptionsMenu(session.with(session.settings().reset())), Notice.News.CHOICES_FORGOTTEN)
                .doing(Runner::forgetChoices);
    }

    private List<?> entries() {
        return session.isGuest() ? Setting.guestMenu() : withForget(Setting.menu());
    }

    static List<Object> withForget(List<Setting<?>> settings) {
        List<Object> entries = new ArrayList<>(settings);
        entries.add(FORGET_NUMBER - 1, Extra.FORGET);
        return entries;
    }
}
