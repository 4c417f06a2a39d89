package battleship.flow.phase.placing;

import battleship.flow.CurrentGame;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.Ship;
import battleship.record.GameRecord;
import org.jspecify.annotations.Nullable;

/**
 * The ship is drawn, and the player keeps it or not.
 *
 * @param secondCell the answer to the direction question, if it was a cell. Scripts give one to start afresh from it,
 *     so whatever answers that question still counts here
 */
record ConfirmingPlace(
        ChoosingPlace choosing, Ship ship, @Nullable Coordinate secondCell) implements Phase.InGame {
    @Override
    public CurrentGame current() {
        return choosing.current();
    }

    @Override
    public Prompt prompt() {
        Prompt prompt = choosing.placement()
                .offer(Prompt.of(Question.CONFIRM_PLACE, ship))
                .showingOnly(Command.HELP);
        // Offering to rotate would take "r" away from "right".
        return (secondCell == null ? prompt.offering(Command.ROTATE) : prompt).answeredBy(Command.YES, Command.NO);
    }

    @Override
    public View view() {
        return choosing.view(board -> board.previewing(ship), null);
    }

    @Override
    public Step on(Intent intent) {
        if (intent instanceof Intent.Lift lift && ship.covers(lift.cell())) {
            return Step.to(choosing);
        }
        if (intent == Command.YES || intent == Command.ENTER) {
            return choosing.place(ship);
        }
        if (intent == Command.ROTATE) {
            return choosing.objection(ship.turned())
                    .map(this::stay)
                    .orElseGet(() -> Step.to(new ConfirmingPlace(choosing, ship.turned(), null)));
        }
        if (secondCell != null && (intent instanceof Intent.ChooseDirection || intent instanceof Intent.Place)) {
            return new ChoosingDirection(choosing, secondCell).on(intent);
        }
        boolean refused = intent == Command.NO || intent == Command.BACK || intent == Command.UNDO;
        return refused ? Step.to(choosing) : choosing.onAnyQuestion(intent, this);
    }

    @Override
    public Step afterOtherSide(GameRecord record) {
        return Step.to(new ConfirmingPlace(choosing.in(record), ship, secondCell));
    }
}
