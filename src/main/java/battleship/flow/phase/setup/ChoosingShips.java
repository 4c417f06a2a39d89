package battleship.flow.phase.setup;

import battleship.flow.Effect;
import battleship.flow.Series;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.flow.settings.Opponent;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.layout.Fit;
import java.util.List;

/**
 * The ship set.
 *
 * @param lastCounts offered again by the counts' questions, so that a refused set need not be typed anew
 */
public record ChoosingShips(Series series, ShipSet lastCounts) implements Phase {
    public ChoosingShips(Series series) {
        this(series, series.rules().ships());
    }

    static Step open(Series series) {
        ChoosingShips choosing = new ChoosingShips(series);
        return series.settings().isAnswered(Setting.SHIPS) ? choosing.on(Command.ENTER) : Step.to(choosing);
    }

    @Override
    public Prompt prompt() {
        return Prompt.of(Question.SHIP_SET, series.rules().ships())
                .listingAll(List.of(SetChoice.values()))
                .offering(Command.BACK)
                .answeredBy(Command.ENTER);
    }

    @Override
    public View view() {
        return new View.Ships(series.rules(), Fit.of(series.rules()), null);
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.ENTER) {
            return accept(series.rules().ships());
        }
        if (intent instanceof Intent.Offer offer) {
            return Step.to(new ChoosingShips(series.with(series.settings().offering(offer.rules()))));
        }
        if (intent == Command.BACK) {
            return ChoosingSize.startOver(series);
        }
        return choose(
                intent,
                List.of(SetChoice.values()),
                choice -> choice.ships()
                        .map(this::accept)
                        .orElseGet(() -> Step.to(new CountingShips(series, lastCounts, ShipType.CARRIER))));
    }

    Step accept(ShipSet ships) {
        Settings settings = series.settings().with(Setting.SHIPS, ships);
        Fit fit = Fit.of(settings.rules());
        if (fit != Fit.FITS) {
            return stay(new Notice.DoesNotFit(settings.rules(), fit));
        }
        if (settings.get(Setting.OPPONENT) != Opponent.GUEST || series.remote() != null) {
            return series.with(settings).newGame(this);
        }
        Step firstGame = series.with(settings).hosting().newGame(this);
        return Step.to(this).doing(Effect.Timing.AFTER_SCENE, runner -> runner.startHosting(firstGame));
    }
}
