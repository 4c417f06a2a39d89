package battleship.flow.battle;

import battleship.flow.Command;
import battleship.flow.CurrentGame;
import battleship.flow.Intent;
import battleship.flow.Step;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Message;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.Seat;
import battleship.flow.scene.View;
import battleship.game.Pair;
import battleship.game.Refusal;
import battleship.game.Side;
import battleship.record.GameRecord;
import java.util.List;

/**
 * Waits for the opponent, who is the computer or a player at another terminal.
 *
 * @param forFleet whether the opponent is still placing ships; otherwise it is their turn to fire
 */
public record Waiting(CurrentGame current, Pair<Boolean> heatOn, boolean forFleet) implements Battle {
    public static Waiting untilPlaced(CurrentGame current) {
        return new Waiting(current, NO_HEAT, true);
    }

    private Seat other() {
        return current.seat(current.player().other());
    }

    @Override
    public Prompt prompt() {
        Prompt prompt = forFleet
                ? Prompt.of(Question.WAITING_FOR_FLEET, other())
                : Prompt.of(Question.WAITING, other()).accepting(Command.RESIGN);
        return prompt.accepting(Command.MENU, Command.NEW).showingOnly(Command.MENU);
    }

    @Override
    public View view() {
        return new View.Battle(
                forFleet ? Boards.of(current, other().side(), current.player()).whilePlacing() : boards());
    }

    @Override
    public Step on(Intent intent) {
        if (forFleet && (intent == Command.RESIGN || takesTurn(intent))) {
            return refuse(Refusal.FLEETS_INCOMPLETE);
        }
        return takesTurn(intent) ? refuse(Refusal.OUT_OF_TURN) : onAnyTurn(intent);
    }

    private static boolean takesTurn(Intent intent) {
        return intent instanceof Intent.Fire
                || intent instanceof Intent.Pick
                || List.<Intent>of(Command.FIRE, Command.HINT, Command.HEAT, Command.ENTER)
                        .contains(intent);
    }

    @Override
    public Step afterOtherSide(GameRecord record) {
        if (forFleet) {
            return Step.to(untilPlaced(current.with(record)));
        }
        Step step = afterMove(current.with(record));
        Side other = other().side();
        boolean hinted = record.hints().get(other) > current.record().hints().get(other);
        return hinted ? step.tellingFirst(Message.aside("otherPlayer.TOOK_HINT", other())) : step;
    }
}
