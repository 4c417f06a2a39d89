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
import battleship.game.Side;
import battleship.layout.Fit;

/**
 * Step 3: the ship set.
 *
 * @param lastCounts offered again by the counts' questions, so that a refused set need not be typed anew
 */
record Mustering(Series series, ShipSet lastCounts) implements Phase {
    Mustering(Series series) {
        this(series, series.rules().ships());
    }

    static Step open(Series series) {
        Mustering mustering = new Mustering(series);
        return series.settings().given().contains(Question.SHIP_SET) ? mustering.on(Command.ENTER) : Step.to(mustering);
    }

    @Override
    public Prompt prompt() {
        return Prompt.of(Question.SHIP_SET, series.rules().ships())
                .listing(SetChoice.values())
                .offering(Command.BACK);
    }

    @Override
    public View view() {
        return new View.Mustering(series.rules(), Fit.of(series.rules()), null);
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.ENTER) {
            return accept(series.rules().ships());
        }
        if (intent instanceof Intent.Draft draft) {
            return Step.to(new Mustering(series.with(draft.rules())));
        }
        if (intent == Command.BACK) {
            return Sizing.startOver(series);
        }
        return Phase.chosen(intent, SetChoice.values()).map(this::choose).orElseGet(() -> reject(intent));
    }

    private Step choose(SetChoice choice) {
        return switch (choice) {
            case CLASSIC -> accept(ShipSet.CLASSIC);
            case POLISH -> accept(ShipSet.POLISH);
            case CUSTOM -> Step.to(new Counting(series, lastCounts, ShipType.CARRIER));
        };
    }

    Step accept(ShipSet ships) {
        Rules rules = series.rules().with(ships);
        Fit fit = Fit.of(rules);
        return fit == Fit.FITS
                ? Shipyard.open(series.with(rules).newMatch(), Side.ONE)
                : stay(new Notice.DoesNotFit(rules, fit));
    }
}
