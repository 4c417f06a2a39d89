package battleship.flow.hosting;

import battleship.flow.Command;
import battleship.flow.CurrentGame;
import battleship.flow.Intent;
import battleship.flow.Phase;
import battleship.flow.Session;
import battleship.flow.Step;
import battleship.flow.scene.Message;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.Seat;
import battleship.game.Side;

/** This player has agreed to the next game, and waits for the other player to agree. */
public record AwaitingGame(Phase behind) implements Phase.InFront {

    @Override
    public Prompt prompt() {
        Side other = session().isGuest() ? Session.HOST : Session.GUEST;
        CurrentGame last = playing();
        Seat awaited = last == null ? Seat.of(session().settings().players(), other) : last.seat(other);
        return Prompt.of(Question.WAITING_FOR_GAME, awaited).offering(Command.BACK);
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.BACK || intent == Command.NO) {
            return Step.to(behind);
        }
        if (intent instanceof Intent.Rename || intent instanceof Intent.Cycle) {
            Step changed = behind.on(intent);
            return changed.withNext(new AwaitingGame(changed.next()));
        }
        return intent == Command.ENTER || intent == Command.YES ? Step.to(this) : stay(Message.problem("notNow"));
    }
}
