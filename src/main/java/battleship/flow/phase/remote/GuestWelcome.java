package battleship.flow.phase.remote;

import battleship.flow.Series;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.phase.setup.Welcome;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.Seat;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Player;

/** The guest's first question, with the host's name and rules. */
public record GuestWelcome(Series series) implements Phase {
    @Override
    public Prompt prompt() {
        return Prompt.of(Question.JOIN, Seat.of(series.settings().players(), Series.HOST))
                .offering(Command.OPTIONS)
                .answeredBy(Command.YES);
    }

    @Override
    public View view() {
        return new View.Welcome(series.settings(), null, true);
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.YES) {
            return Step.to(new AwaitingGame(this));
        } else if (intent == Command.NO) {
            return quit();
        } else if (intent == Command.OPTIONS) {
            return Welcome.openOptions(series);
        } else if (intent instanceof Intent.Rename rename && rename.side() == Series.GUEST) {
            return with(series.settings().withName(Series.GUEST, Player.printable(rename.name())));
        } else if (intent instanceof Intent.Cycle cycle && Setting.guestMenu().contains(cycle.setting())) {
            return with(series.settings().cycle(cycle.setting(), cycle.steps()));
        }
        return reject(intent);
    }

    private Step with(Settings settings) {
        return Step.to(new GuestWelcome(series.with(settings)));
    }
}
