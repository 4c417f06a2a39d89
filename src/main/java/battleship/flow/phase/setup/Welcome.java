package battleship.flow.phase.setup;

import battleship.flow.Session;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.phase.history.BrowsingGames;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.UnfinishedGame;
import battleship.flow.scene.View;
import battleship.game.Player;

/** Play or leave. */
public record Welcome(Session session) implements Phase {
    @Override
    public Prompt prompt() {
        Prompt prompt =
                Prompt.of(Question.WELCOME).accepting(Command.RECORDS).offering(Command.OPTIONS, Command.HISTORY);
        return (session.unfinished() == null ? prompt : prompt.offering(Command.RESUME)).answeredBy(Command.YES);
    }

    @Override
    public View view() {
        return new View.Welcome(session.settings(), session.unfinished(), false);
    }

    @Override
    public Step on(Intent intent) {
        UnfinishedGame unfinished = session.unfinished();
        // Only for players who come back: the first dialogue, which scripts get too, asks until yes or no.
        if (intent == Command.YES
                || (intent == Command.ENTER && session.settings().isReturning())) {
            return ChoosingSize.open(session);
        } else if (intent == Command.NO) {
            return quit();
        } else if (intent == Command.OPTIONS) {
            return openOptions(session);
        } else if (intent == Command.HISTORY) {
            return BrowsingGames.open(this);
        } else if (intent == Command.RECORDS) {
            return BrowsingGames.openRecords(this);
        } else if (intent == Command.RESUME && unfinished != null) {
            // The file is read only now, since another copy of the program may have played on meanwhile.
            return Step.to(this).doing(runner -> runner.resume(unfinished.file(), session::resume));
        } else if (intent instanceof Intent.Rename rename) {
            return Step.to(new Welcome(
                    session.with(session.settings().withName(rename.side(), Player.printable(rename.name())))));
        } else if (intent instanceof Intent.Cycle cycle) {
            return Step.to(new Welcome(session.with(session.settings().cycle(cycle.setting(), cycle.steps()))));
        }
        return reject(intent);
    }

    public static Step openOptions(Session session) {
        return Step.to(new OptionsMenu(session));
    }
}
