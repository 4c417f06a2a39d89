package battleship.flow.phase.placing;

import battleship.flow.Match;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Ship;
import battleship.record.GameRecord;

/** The ship is drawn, and the player keeps it or not. */
record ConfirmingPlace(ChoosingPlace choosing, Ship ship) implements Phase.InMatch {
    @Override public Match match() { return choosing.match(); }

    @Override public Prompt prompt() {
        return choosing.placement().offer(Prompt.of(Question.CONFIRM_PLACE, ship)).accepting(Command.ROTATE).showingOnly(Command.ROTATE, Command.HELP).answeredBy(Command.YES, Command.NO);
    }

    @Override public View view() { return choosing.view(board -> board.previewing(ship), null); }

    @Override public Step on(Intent intent) {
        if (intent == Command.YES || intent == Command.ENTER) { return choosing.place(ship); } if (intent == Command.ROTATE) { return choosing.objection(ship.turned()).map(this::stay).orElseGet(() -> Step.to(new ConfirmingPlace(choosing, ship.turned()))); }
        boolean refused = intent == Command.NO || intent == Command.BACK || intent == Command.UNDO;
        return refused ? Step.to(choosing) : choosing.onAnyQuestion(intent, this);
    }

    @Override public Step afterOtherSide(GameRecord record) { return Step.to(new ConfirmingPlace(choosing.in(record), ship)); }
}
