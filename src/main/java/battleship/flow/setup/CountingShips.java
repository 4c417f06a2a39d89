package battleship.flow.setup;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.Phase;
import battleship.flow.Session;
import battleship.flow.Step;
import battleship.flow.scene.Message;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Rules;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.layout.Fit;

/** For a custom set: how many ships of one type. */
record CountingShips(Session session, ShipSet counts, ShipType type) implements Phase {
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
