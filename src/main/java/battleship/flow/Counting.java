package battleship.flow;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Rules;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.layout.Fit;

/** Step 3, for a custom set: how many ships of one type. */
record Counting(Series series, ShipSet counts, ShipType type) implements Phase {
    @Override
    public Prompt prompt() {
        return Prompt.of(Question.SHIP_COUNT, type, counts.count(type)).offering(Command.BACK);
    }

    @Override
    public View view() {
        Rules draft = series.rules().with(counts);
        return new View.Mustering(draft, Fit.of(draft), type);
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.ENTER) {
            return next(counts);
        }
        if (intent instanceof Intent.Numeral count) {
            return count.value() >= 0 && count.value() <= ShipSet.MAX_COUNT
                    ? next(counts.with(type, count.value()))
                    : stay(new Notice.OutOfRange(0, ShipSet.MAX_COUNT));
        }
        if (intent instanceof Intent.Draft draft) {
            return Step.to(new Counting(series, draft.rules().ships(), type));
        }
        if (intent == Command.BACK) {
            return Step.to(type.ordinal() == 0 ? new Mustering(series, counts) : neighbour(counts, -1));
        }
        return reject(intent);
    }

    private Step next(ShipSet counted) {
        boolean last = type.ordinal() == ShipType.values().length - 1;
        return last ? new Mustering(series, counted).accept(counted) : Step.to(neighbour(counted, 1));
    }

    private Counting neighbour(ShipSet counted, int offset) {
        return new Counting(series, counted, ShipType.values()[type.ordinal() + offset]);
    }
}
