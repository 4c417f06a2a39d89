package battleship.loop;

import battleship.flow.Dialogue;
import battleship.flow.Effect;
import java.util.List;
import java.util.function.Function;

/** Drives a dialogue whose players are all at this terminal. */
public final class LocalDriver implements Driver {
    private final Dialogue dialogue;
    private final EffectRunner runner;
    private boolean unshown;

    public LocalDriver(Dialogue dialogue, EffectRunner runner) {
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
        unshown = true;
    }

    @Override
    public void show(FrontEnd frontEnd) {
        if (unshown) {
            unshown = false;
            frontEnd.show(dialogue.nextScene());
        }
    }

    @Override
    public boolean isOver() {
        return dialogue.isOver();
    }
}
