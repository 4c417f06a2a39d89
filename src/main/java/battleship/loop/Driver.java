package battleship.loop;

import battleship.flow.Dialogue;
import battleship.flow.Effect;
import battleship.flow.Intent;
import java.util.List;
import java.util.function.Function;

/** The loop's access to its dialogue. In a hosted game two threads share the game, so hosting has its own driver. */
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

    /** Gives the front end the scenes that have not been shown yet, if there are any. */
    void show(FrontEnd frontEnd);

    /** Whether the other side has ended the dialogue, so that any long work can stop. */
    default boolean isDismissed() {
        return false;
    }

    boolean isOver();

    /** Drives a dialogue whose players are all at this terminal. */
    final class Local implements Driver {
        private final Dialogue dialogue;
        private final EffectRunner runner;
        private boolean hasNewScene;

        public Local(Dialogue dialogue, EffectRunner runner) {
            this.dialogue = dialogue;
            this.runner = runner;
        }

        @Override
        public EffectRunner runner() {
            return runner;
        }

        @Override
        public void step(Function<Dialogue, List<Effect>> input) {
            runner.step(dialogue, input);
            hasNewScene = true;
        }

        @Override
        public void show(FrontEnd frontEnd) {
            if (hasNewScene) {
                hasNewScene = false;
                frontEnd.show(dialogue.nextScene());
            }
        }

        @Override
        public boolean isOver() {
            return dialogue.isOver();
        }
    }
}
