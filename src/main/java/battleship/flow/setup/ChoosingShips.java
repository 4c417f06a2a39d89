package battleship.flow.setup;

import battleship.flow.Command;
import battleship.flow.Effect;
import battleship.flow.Intent;
import battleship.flow.Phase;
import battleship.flow.Session;
import battleship.flow.Step;
import battleship.flow.scene.Message;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Opponent;
import battleship.game.Rule;
import battleship.game.Rules;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.Sonar;
import battleship.layout.Fit;
import java.util.List;

/**
 * Asks which ships to play with.
 *
 * @param lastCounts the defaults for a custom set, so that a refused set need not be typed again
 */
public record ChoosingShips(Session session, ShipSet lastCounts) implements Phase {
    public ChoosingShips(Session session) {
        this(session, session.rules().ships());
    }

    static Step open(Session session) {
        ChoosingShips choosing = new ChoosingShips(session);
        return session.settings().isAnswered(Setting.SHIPS) ? choosing.on(Command.ENTER) : Step.to(choosing);
    }

    @Override
    public Prompt prompt() {
        Prompt prompt = Prompt.of(Question.SHIP_SET, session.rules().ships())
                .listingAll(List.of(SetChoice.values()))
                .offering(Command.BACK);
        return (Sonar.isAdvisable(session.rules()) ? prompt.offering(Command.SONAR) : prompt).answeredBy(Command.ENTER);
    }

    @Override
    public View view() {
        return new View.Ships(session.rules(), Fit.of(session.rules()), null);
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.ENTER) {
            return accept(session.rules().ships());
        }
        if (intent instanceof Intent.Offer offer) {
            return Step.to(new ChoosingShips(session.with(session.settings().offering(offer.rules()))));
        }
        if (intent == Command.SONAR) {
            Sonar switched = session.rules().get(Rule.SONAR) == Sonar.OFF ? Sonar.TWO : Sonar.OFF;
            return Step.to(
                    new ChoosingShips(session.with(session.settings().with(Setting.SONAR, switched)), lastCounts),
                    Message.news(switched == Sonar.OFF ? "sonarOff" : "sonarOn"));
        }
        if (intent == Command.BACK) {
            return ChoosingSize.startOver(session);
        }
        return choose(
                intent,
                List.of(SetChoice.values()),
                choice -> choice.ships()
                        .map(this::accept)
                        .orElseGet(() -> Step.to(new CountingShips(session, lastCounts, ShipType.CARRIER))));
    }

    private Step accept(ShipSet ships) {
        Settings settings = session.settings().with(Setting.SHIPS, ships);
        Fit fit = Fit.of(settings.rules());
        if (fit != Fit.FITS) {
            return stay(Message.fit(settings.rules(), fit));
        }
        if (settings.get(Setting.OPPONENT) != Opponent.GUEST || session.remote() != null) {
            return session.with(settings).newGame(this);
        }
        Step firstGame = session.with(settings).hosting().newGame(this);
        return Step.to(this).doing(Effect.Timing.AFTER_SCENE, services -> services.startHosting(firstGame));
    }

    /** Asks how many ships of one type a custom set has. */
    private record CountingShips(Session session, ShipSet counts, ShipType type) implements Phase {
        @Override
        public Prompt prompt() {
            return Prompt.of(Question.SHIP_COUNT, type, counts.count(type))
                    .offering(Command.BACK)
                    .answeredBy(Command.ENTER);
        }

        @Override
        public View view() {
            Rules draft = session.rules().with(counts);
            return new View.Ships(draft, Fit.of(draft), type);
        }

        @Override
        public Step on(Intent intent) {
            if (intent == Command.ENTER) {
                return next(counts);
            }
            if (intent instanceof Intent.Numeral count) {
                return count.value() >= 0 && count.value() <= ShipSet.MAX_COUNT
                        ? next(counts.with(type, count.value()))
                        : stay(Message.problem("outOfRange", 0, ShipSet.MAX_COUNT));
            }
            if (intent instanceof Intent.Offer offer) {
                return Step.to(new CountingShips(session, offer.rules().ships(), type));
            }
            if (intent == Command.BACK) {
                return Step.to(type.ordinal() == 0 ? new ChoosingShips(session, counts) : neighbour(counts, -1));
            }
            return reject(intent);
        }

        private Step next(ShipSet counted) {
            boolean last = type.ordinal() == ShipType.values().length - 1;
            return last ? new ChoosingShips(session, counted).accept(counted) : Step.to(neighbour(counted, 1));
        }

        private CountingShips neighbour(ShipSet counted, int offset) {
            return new CountingShips(session, counted, ShipType.values()[type.ordinal() + offset]);
        }
    }
}
