package battleship.flow;

import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import java.nio.file.Path;
import java.util.Optional;

/** The end of the dialogue. */
public record Farewell(Session session) implements Phase {
    /** Leaves after a last try at saving, and says where the game can be resumed. */
    public static Step leave(Phase from) {
        return leave(from, Step.to(new Farewell(from.session())));
    }

    /** Asks first if a game or a match under way is not on disk. */
    static Step leaveUnlessLost(Phase from) {
        CurrentGame current = from.playing();
        Question question = current != null && current.record().match().isOn()
                ? Question.CONFIRM_QUIT_MATCH
                : Question.CONFIRM_QUIT;
        return leave(from, Confirming.ask(Prompt.of(question), from, Farewell::leave));
    }

    private static Step leave(Phase from, Step whenLost) {
        Step leaving = Step.to(new Farewell(from.session()));
        CurrentGame current = from.playing();
        if (current == null || from.session().isGuest()) {
            return leaving;
        }
        boolean hosted = from.session().remote() != null;
        return Step.to(from).doing(services -> {
            Optional<Path> file = services.saveOnLeaving(current.record());

            return file.filter(saved -> current.record().canGoOn())
                    .map(saved -> leaving.after(new Notice.SavedForLater(saved, hosted)))
                    .orElse(current.record().canGoOn() ? whenLost : leaving);
        });
    }

    @Override
    public Prompt prompt() {
        return Prompt.of(Question.FAREWELL);
    }

    @Override
    public View view() {
        return new View.Curtain(null, null);
    }

    @Override
    public Step on(Intent intent) {
        return Step.to(this);
    }
}
