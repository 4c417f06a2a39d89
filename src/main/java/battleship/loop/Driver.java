package battleship.loop;

import battleship.flow.Dialogue;
import battleship.flow.Effect;
import battleship.flow.Intent;
import java.util.List;
import java.util.function.Function;

/** A loop's access to its dialogue, which is either its own or one side of a hosted game. */
public interface Driver {
    EffectRunner runner();

    default void start() {
        step(Dialogue::start);
    }

    /** Gives the dialogue one input, such as an answer, and performs the effects that are due at once. */
    void step(Function<Dialogue, List<Effect>> input);

    default void answer(Intent intent) {
        step(dialogue -> dialogue.answer(intent));
    }

    /** Hands over the scenes that have not been shown yet, if there are any. */
    void show(FrontEnd frontEnd);

    /** Whether the other side has ended the dialogue, so that long work is in vain. */
    default boolean isDismissed() {
        return false;
    }

    boolean isOver();
}
