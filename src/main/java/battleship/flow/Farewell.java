package battleship.flow;

import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import java.nio.file.Path;
import java.util.Optional;

/** The final phase. The loop stops when the dialogue reaches it. */
public record Farewell(Session session) implements Phase {
    /** Tries once more to save, says where the game can be resumed, and leaves even if saving failed. */
    public static Step leave(Phase from) {
        return leave(from, Step.to(new Farewell(from.session())));
    }

    /** Leaves in the same way, but asks first if an unfinished game or match could not be saved. */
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
                    .map(saved -> leaving.tellingFirst(new Notice.SavedForLater(saved, hosted)))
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
