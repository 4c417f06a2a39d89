package battleship.flow;

import battleship.flow.scene.Prompt;
import battleship.flow.scene.View;

/** A page with nothing to decide: Enter leads to the next phase, and back to the one behind. */
public record Showing(Prompt prompt, View view, Phase behind, Phase next) implements Phase.InFront {
    @Override
    public Step on(Intent intent) {
        return intent.leaves() ? Step.to(intent == Command.ENTER ? next : behind) : reject(intent);
    }
}
