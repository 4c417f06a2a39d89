package battleship.flow;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;

/** Step 1: play or leave. */
record Welcome(Series series) implements Phase {
    @Override
    public Prompt prompt() {
        Prompt prompt = Prompt.of(Question.WELCOME).offering(Command.OPTIONS);
        return series.unfinished() == null ? prompt : prompt.offering(Command.RESUME);
    }

    @Override
    public View view() {
        return new View.Lobby(series.settings(), series.unfinished());
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.YES) {
            return Sizing.open(series);
        }
        if (intent == Command.NO) {
            return Step.to(new Farewell(series));
        }
        if (intent == Command.OPTIONS) {
            return Step.to(new OptionsMenu(series));
        }
        if (intent instanceof Intent.Cycle cycle) {
            return Step.to(new Welcome(series.with(cycle.option().cycle(series.settings(), cycle.steps()))));
        }
        return reject(intent);
    }
}
