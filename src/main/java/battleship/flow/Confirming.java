package battleship.flow;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Asks before something is given up. Declining leads back to the very phase that asked. */
record Confirming(Question question, Phase asking, Supplier<Step> whenConfirmed) implements Phase {
    static Step newGame(Phase asking) {
        return Step.to(new Confirming(Question.CONFIRM_NEW, asking, () -> Sizing.startOver(asking.series())));
    }

    @Override
    public Series series() {
        return asking.series();
    }

    @Override
    public @Nullable Match playing() {
        return asking.playing();
    }

    @Override
    public Prompt prompt() {
        return Prompt.of(question);
    }

    @Override
    public View view() {
        return asking.view();
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.YES) {
            return whenConfirmed.get();
        }
        boolean declined = intent == Command.NO || intent == Command.ENTER || intent == Command.BACK;
        return declined ? Step.to(asking) : reject(intent);
    }
}
