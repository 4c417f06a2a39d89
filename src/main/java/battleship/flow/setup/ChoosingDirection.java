package battleship.flow.setup;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.Phase;
import battleship.flow.Step;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.Ship;
import battleship.record.GameRecord;
import java.util.List;

/**
 * Asks for the direction of a ship whose first cell is known.
 *
 * @param original the first cell that the player typed, kept so that they can correct a wrong second end
 */
record ChoosingDirection(ChoosingPlace behind, Coordinate start, Coordinate original) implements Phase.InFront {

    @Override
    public Prompt prompt() {
        return behind.placement().offer(Prompt.of(Question.DIRECTION, start));
    }

    @Override
    public View view() {
        return behind.view(board -> board.aiming(List.of(start), null), start);
    }

    @Override
    public Step on(Intent intent) {
        if (intent instanceof Intent.ChooseDirection point) {
            return behind.propose(start, point.direction());
        }
        if (intent instanceof Intent.Place place) {
            if (place.end() != null) {
                return behind.span(place.start(), place.end(), this);
            }
            boolean anotherCell = place.direction() == null
                    && !place.start().equals(start)
                    && session().rules().size().contains(place.start());
            return anotherCell ? endAt(place.start()) : behind.on(intent);
        }
        return intent == Command.BACK || intent == Command.UNDO ? Step.to(behind) : behind.onAnyQuestion(intent, this);
    }

    /** Takes the cell as the ship's other end if the length fits, and otherwise as a new first cell. */
    private Step endAt(Coordinate cell) {
        ChoosingDirection restarted = new ChoosingDirection(behind, cell, original);
        Ship ship = behind.between(start, cell)
                .or(() -> behind.between(original, cell))
                .orElse(null);
        if (ship == null) {
            return restarted.stay(behind.wrongEnds(start, cell));
        }
        return behind.objection(ship)
                .map(restarted::stay)
                .orElseGet(() -> Step.to(new ConfirmingPlace(behind, ship, cell)));
    }

    @Override
    public Step afterOtherSide(GameRecord record) {
        return Step.to(new ChoosingDirection(behind.in(record), start, original));
    }
}
