package battleship.flow.setup;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.Phase;
import battleship.flow.Services;
import battleship.flow.Session;
import battleship.flow.Step;
import battleship.flow.scene.Choice;
import battleship.flow.scene.Message;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.Seat;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.game.Opponent;
import battleship.game.Player;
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

    /** Asks for the value of one setting. */
    private record OptionValueMenu<T>(Session session, Setting<T> setting) implements Phase {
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
                    value -> Step.to(
                            new OptionsMenu(session.with(session.settings().with(setting, value)))));
        }
    }

    /** Asks each human's name in turn. */
    private record Naming(Session session, Side side) implements Phase {
        @Override
        public Prompt prompt() {
            return Prompt.of(
                            Question.NAME,
                            side.number(),
                            Seat.of(session.settings().players(), side))
                    .offering(Command.BACK)
                    .answeredBy(Command.ENTER);
        }

        @Override
        public View view() {
            return new View.Options(session.settings(), Setting.NAMES);
        }

        @Override
        public Step on(Intent intent) {
            if (intent instanceof Intent.Name name) {
                return next(session.with(session.settings().withName(side, Player.printable(name.text()))));
            }
            if (intent == Command.ENTER) {
                return next(session);
            }
            return intent == Command.BACK ? Step.to(new OptionsMenu(session)) : reject(intent);
        }

        private Step next(Session named) {
            boolean anotherHuman = side == Side.ONE && named.settings().get(Setting.OPPONENT) == Opponent.HUMAN;
            return Step.to(anotherHuman ? new Naming(named, Side.TWO) : new OptionsMenu(named));
        }
    }
}
