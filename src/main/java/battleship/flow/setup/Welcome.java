package battleship.flow.setup;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.Phase;
import battleship.flow.Session;
import battleship.flow.Step;
import battleship.flow.hosting.AwaitingGame;
import battleship.flow.review.BrowsingGames;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.Seat;
import battleship.flow.scene.UnfinishedGame;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Player;

/** The first phase, which asks whether to play. A guest sees the host's name and rules, and has no saved games. */
public record Welcome(Session session) implements Phase {
    @Override
    public Prompt prompt() {
        if (session.isGuest()) {
            Seat host = Seat.of(session.settings().players(), Session.HOST);
            return Prompt.of(Question.JOIN, host).offering(Command.OPTIONS).answeredBy(Command.YES);
        }
        Prompt prompt = Prompt.of(Question.WELCOME)
                .accepting(Command.RECORDS)
                .offering(Command.OPTIONS, Command.HISTORY)
                .answeredBy(Command.YES);
        return session.unfinished() == null
                ? prompt
                : prompt.offering(Command.RESUME).preferring(Command.RESUME);
    }

    @Override
    public View view() {
        return new View.Welcome(session.settings(), session.unfinished(), session.isGuest());
    }

    @Override
    public Step on(Intent intent) {
        Settings settings = session.settings();
        boolean atHome = !session.isGuest();
        if (intent == Command.YES) {
            return atHome ? ChoosingSize.open(session) : Step.to(new AwaitingGame(this));
        } else if (intent == Command.NO) {
            return quit();
        } else if (intent == Command.OPTIONS) {
            return Step.to(new OptionsMenu(session));
        } else if (intent instanceof Intent.Rename rename && (atHome || rename.side() == Session.GUEST)) {
            return with(settings.withName(rename.side(), Player.printable(rename.name())));
        } else if (intent instanceof Intent.Cycle cycle
                && (atHome || Setting.guestMenu().contains(cycle.setting()))) {
            return with(settings.cycle(cycle.setting(), cycle.steps()));
        }
        return atHome ? onAtHome(intent) : reject(intent);
    }

    private Step onAtHome(Intent intent) {
        UnfinishedGame unfinished = session.unfinished();
        // An empty line means yes only for a returning player. A first-time player is asked again.
        if (intent == Command.ENTER && session.settings().isReturning()) {
            return on(Command.YES);
        } else if (intent == Command.HISTORY) {
            return BrowsingGames.open(this);
        } else if (intent == Command.RECORDS) {
            return BrowsingGames.openRecords(this);
        } else if (intent == Command.RESUME && unfinished != null) {
            // The file is read only now, since another copy of the program may have played on meanwhile.
            return Step.to(this).doing(services -> services.resume(unfinished.file(), session::resume));
        }
        return reject(intent);
    }

    private Step with(Settings changed) {
        return Step.to(new Welcome(session.with(changed)));
    }
}
