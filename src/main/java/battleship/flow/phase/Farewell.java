package battleship.flow.phase;

import battleship.flow.Match;
import battleship.flow.Series;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;

/** The end of the dialogue. */
public record Farewell(Series series) implements Phase {
    /** Leaves after a last try at saving, and says where the game can be resumed. */
    public static Step leave(Phase from) {
        return leave(from, Step.to(new Farewell(from.series())));
    }

    /** Asks first if a game under way is not on disk. */
    static Step leaveUnlessLost(Phase from) {
        return leave(from, Step.to(new Confirming(Question.CONFIRM_QUIT, from, Farewell::leave)));
    }

    private static Step leave(Phase from, Step whenLost) {
        Farewell farewell = new Farewell(from.series());
        Match match = from.playing();
        if (match == null || from.series().isGuest()) {
            return Step.to(farewell);
        }
        return Step.to(from)
                .doing(runner -> runner.saveOnLeaving(
                        match.record(),
                        file -> match.game().isUnderWay()
                                ? file.map(saved -> Step.to(
                                                farewell,
                                                new Notice.SavedForLater(
                                                        saved, from.series().remote() != null)))
                                        .orElse(whenLost)
                                : Step.to(farewell)));
    }

    @Override
    public Prompt prompt() {
        return Prompt.of(Question.FAREWELL);
    }

    @Override
    public View view() {
        return new View.Curtain(null);
    }

    @Override
    public Step on(Intent intent) {
        return Step.to(this);
    }
}
