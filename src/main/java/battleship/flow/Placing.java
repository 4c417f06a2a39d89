package battleship.flow;

import battleship.flow.intent.Intent;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.Refusal;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.Size;

/** Step 4: where the next ship goes. */
record Placing(Shipyard yard) implements Phase.InMatch {
    @Override
    public Match match() {
        return yard.match();
    }

    @Override
    public Prompt prompt() {
        ShipType type = yard.fleet().nextType();
        Question question = type.length() == 1 ? Question.PLACE_CELL : Question.PLACE;
        int total = series().rules().ships().total();
        return yard.offer(Prompt.of(question, type, yard.fleet().size() + 1, total));
    }

    @Override
    public View view() {
        return new View.Placement(yard.table(), yard.fleet(), null);
    }

    @Override
    public Step on(Intent intent) {
        if (!(intent instanceof Intent.Place place)) {
            return yard.on(intent, this);
        }
        Size size = series().rules().size();
        if (!size.contains(place.start())) {
            return stay(new Notice.Refused(new Refusal.Outside(size)));
        }
        if (place.direction() != null) {
            return propose(place.start(), place.direction());
        }
        return yard.fleet().nextType().length() == 1
                ? propose(place.start(), Direction.RIGHT)
                : Step.to(new Pointing(this, place.start()));
    }

    Step propose(Coordinate start, Direction direction) {
        Ship ship = Ship.at(yard.fleet().nextType(), start, direction);
        return yard.objection(ship).map(this::stay).orElseGet(() -> Step.to(new Previewing(this, ship)));
    }
}
