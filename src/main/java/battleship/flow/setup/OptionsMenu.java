package battleship.flow.setup;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.Phase;
import battleship.flow.Services;
import battleship.flow.Session;
import battleship.flow.Step;
import battleship.flow.scene.Message;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.game.Side;
import java.util.List;
import java.util.stream.Stream;

/** The list of settings, with the value of each. */
record OptionsMenu(Session session) implements Phase {
    enum Extra {
        FORGET
    }

    @Override
    public Prompt prompt() {
        return Prompt.of(Question.OPTIONS)
                .listingAll(entries())
                .offering(Command.BACK)
                .preferring(Command.BACK);
    }

    @Override
    public View view() {
        return new View.Options(session.settings(), null);
    }

    @Override
    public Step on(Intent intent) {
        if (intent.leaves()) {
            return Step.to(new Welcome(session));
        }
        if (intent instanceof Intent.Cycle cycle && settings().contains(cycle.setting())) {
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
        return Step.to(new OptionsMenu(session.with(session.settings().reset())), Message.news("choicesForgotten"))
                .doing(Services::forgetChoices);
    }

    private List<Setting<?>> settings() {
        return session.isGuest() ? Setting.guestMenu() : Setting.menu();
    }

    private List<?> entries() {
        return session.isGuest()
                ? settings()
                : Stream.concat(settings().stream(), Stream.of(Extra.FORGET)).toList();
    }
}
