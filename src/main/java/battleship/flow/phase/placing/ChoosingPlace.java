package battleship.flow.phase.placing;

import battleship.flow.Match;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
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
import battleship.record.GameRecord;

/** Where the next ship goes. */
record ChoosingPlace(FleetPlacement placement) implements Phase.InMatch {
    @Override public Match match() { return placement.match(); }

    @Override public Prompt prompt() {
        ShipType type = placement.nextType();
        Question question = type.length() == 1 ? Question.PLACE_CELL : Question.PLACE;
        int total = series().rules().ships().total();
        return placement.offer(Prompt.of(question, type, placement.fleet().size() + 1, total)).showing(Command.START);
    }

    @Override public View view() { return placement.view(board -> board, null); }

    @Override public Step on(Intent intent) {
        if (!(intent instanceof Intent.Place place)) { return placement.on(intent, this); }
        Size size = series().rules().size();
        if (!size.contains(place.start())) { return stay(new Notice.Refused(new Refusal.Outside(size))); }
        if (place.direction() != null) { return propose(place.start(), place.direction()); }
        return placement.nextType().length() == 1 ? propose(place.start(), Direction.RIGHT) : Step.to(new ChoosingDirection(this, place.start()));
    }

    Step propose(Coordinate start, Direction direction) {
        Ship ship = Ship.at(placement.nextType(), start, direction);
        return placement.objection(ship).map(this::stay).orElseGet(() -> Step.to(new ConfirmingPlace(this, ship)));
    }

    ChoosingPlace in(GameRecord record) { return new ChoosingPlace(placement.in(record)); }

    @Override public Step afterOtherSide(GameRecord record) { return Step.to(in(record)); }
}
