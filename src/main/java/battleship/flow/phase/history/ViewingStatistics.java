package battleship.flow.phase.history;

import battleship.flow.Effect;
import battleship.flow.Session;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.record.library.GameList;
import battleship.record.library.HeadToHead;
import battleship.record.library.Totals;

/**
 * Each player's record.
 *
 * @param exit where leaving leads
 */
public record ViewingStatistics(GameList list, Phase exit) implements Phase {
    public static Step open(Phase from) {
        return Step.to(from)
                .doing(
                        Effect.Timing.BEFORE_SCENE,
                        runner -> runner.listGames(list -> Step.to(new ViewingStatistics(list, from))));
    }

    @Override
    public Session session() {
        return exit.session();
    }

    @Override
    public Prompt prompt() {
        return Prompt.of(Question.RECORDS).offering(Command.BACK).preferring(Command.BACK);
    }

    @Override
    public View view() {
        return new View.PlayerRecords(Totals.of(list.games()), HeadToHead.of(list.games()));
    }

    @Override
    public Step on(Intent intent) {
        return intent == Command.BACK || intent == Command.ENTER ? Step.to(exit) : reject(intent);
    }
}
