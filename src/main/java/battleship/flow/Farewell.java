package battleship.flow;

import battleship.flow.intent.Intent;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;

/** The end of the dialogue. */
record Farewell(Series series) implements Phase {
    @Override
    public Prompt prompt() {
        return Prompt.of(Question.FAREWELL);
    }

    @Override
    public View view() {
        return new View.Curtain();
    }

    @Override
    public Step on(Intent intent) {
        return Step.to(this);
    }
}
