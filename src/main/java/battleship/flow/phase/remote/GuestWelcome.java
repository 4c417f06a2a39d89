package battleship.flow.phase.remote;

import battleship.flow.Session;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.phase.setup.Welcome;
import battleship.flow.scene.Facts;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.Seat;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Player;

/** The guest's first question, with the host's name and rules. */
public record GuestWelcome(Session session) implements Phase {
    @Override
    public Prompt prompt() {
        return Prompt.of(
                        Question.JOIN,
                        new Facts.OnePlayer(Seat.of(session.settings().players(), Session.HOST)))
                .offering(Command.OPTIONS)
                .answeredBy(Command.YES);
    }

    @Override
    public View view() {
        return new View.Welcome(session.settings(), null, true);
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.YES) {
            return Step.to(new AwaitingGame(this));
        } else if (intent == Command.NO) {
            return quit();
        } else if (intent == Command.OPTIONS) {
            return Welcome.openOptions(session);
        } else if (intent instanceof Intent.Rename rename && rename.side() == Session.GUEST) {
            return with(session.settings().withName(Session.GUEST, Player.printable(rename.name())));
        } else if (intent instanceof Intent.Cycle cycle && Setting.guestMenu().contains(cycle.setting())) {
            return with(session.settings().cycle(cycle.setting(), cycle.steps()));
        }
        return reject(intent);
    }

    private Step with(Settings settings) {
        return Step.to(new GuestWelcome(session.with(settings)));
    }
}
