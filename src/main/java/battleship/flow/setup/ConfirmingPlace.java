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
import org.jspecify.annotations.Nullable;

/**
 * Shows a ship in its proposed place, and asks whether to keep it.
 *
 * @param secondCell the cell that answered the question about the direction, if a cell did. A script may have meant it
 *     as a new first cell, so a direction or another cell is still accepted here.
 */
record ConfirmingPlace(
        ChoosingPlace behind, Ship ship, @Nullable Coordinate secondCell) implements Phase.InFront {

    @Override
    public Prompt prompt() {
        Prompt prompt = behind.placement()
                .offer(Prompt.of(Question.CONFIRM_PLACE, ship))
                .showingOnly(Command.HELP);
        // Rotate is not offered while a direction is accepted, because "r" must then mean "right".
        return (secondCell == null ? prompt.offering(Command.ROTATE) : prompt).answeredBy(Command.YES, Command.NO);
    }

    @Override
    public View view() {
        return behind.view(board -> board.previewing(ship), null);
    }

    @Override
    public Step on(Intent intent) {
        if (intent instanceof Intent.Lift lift && ship.covers(lift.cell())) {
            return Step.to(behind);
        }
        if (intent == Command.YES || intent == Command.ENTER) {
            return behind.place(ship);
        }
        if (intent == Command.ROTATE) {
            return behind.propose(ship.turned(), this);
        }
        if (secondCell != null && (intent instanceof Intent.ChooseDirection || intent instanceof Intent.Place)) {
            return new ChoosingDirection(behind, secondCell, secondCell).on(intent);
        }
        boolean refused = intent == Command.NO || intent == Command.BACK || intent == Command.UNDO;
        return refused ? Step.to(behind) : behind.onAnyQuestion(intent, this);
    }

    @Override
    public Step afterOtherSide(GameRecord record) {
        return Step.to(new ConfirmingPlace(behind.in(record), ship, secondCell));
    }
}
