package battleship.loop;

import battleship.flow.Dialogue;
import battleship.flow.Effect;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;

/** Drives a dialogue whose players are all at this terminal. */
public record LocalDriver(Dialogue dialogue, EffectRunner runner) implements Driver {
    @Override
    public void start(FrontEnd frontEnd) {
        step(Dialogue::start, frontEnd);
    }

    @Override
    public void step(Function<Dialogue, List<Effect>> input, FrontEnd frontEnd) {
        Deque<Effect> due = new ArrayDeque<>(input.apply(dialogue));
        while (!due.isEmpty()) {
            Effect effect = due.remove();
            if (effect instanceof Effect.AskComputer) {
                // Each shot has a scene of its own, and the player's is out before the computer thinks.
                frontEnd.show(dialogue.nextScene());
            }
            runner.perform(effect, frontEnd).ifPresent(message -> due.addAll(dialogue.receive(message)));
        }
        frontEnd.show(dialogue.nextScene());
    }

    @Override
    public boolean isOver() {
        return dialogue.isOver();
    }
}
