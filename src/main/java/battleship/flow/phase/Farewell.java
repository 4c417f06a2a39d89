package battleship.flow.phase;

import battleship.flow.CurrentGame;
import battleship.flow.Session;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;

/** The end of the dialogue. */
public record Farewell(Session session) implements Phase {
    /** Leaves after a last try at saving, and says where the game can be resumed. */
    public static Step leave(Phase from) {
        return leave(from, Step.to(new Farewell(from.session())));
    }

    /** Asks first if a game under way is not on disk. */
    static Step leaveUnlessLost(Phase from) {
        return leave(from, Step.to(new Confirming(Question.CONFIRM_QUIT, from, Farewell::leave)));
    }

    private static Step leave(Phase from, Step whenLost) {
        Farewell farewell = new Farewell(from.session());
        CurrentGame current = from.playing();
        if (current == null || from.session().isGuest()) {
            return Step.to(farewell);
        }
        return Step.to(from)
                .doing(runner -> runner.saveOnLeaving(
                        current.record(),
                        file -> current.game().isUnderWay()
                                ? file.map(saved -> Step.to(
                                                farewell,
                                                new Notice.SavedForLater(
                                                        saved, from.session().remote() != null)))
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
