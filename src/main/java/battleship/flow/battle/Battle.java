package battleship.flow.battle;

import battleship.flow.Command;
import battleship.flow.Confirming;
import battleship.flow.CurrentGame;
import battleship.flow.Effect;
import battleship.flow.Intent;
import battleship.flow.Phase;
import battleship.flow.Step;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Message;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.settings.Setting;
import battleship.game.Aid;
import battleship.game.Move;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.game.Starter;
import battleship.game.Volley;
import java.util.List;
import java.util.Objects;

/** A turn of the battle. It is {@link Aiming} when this terminal fires, and {@link Waiting} otherwise. */
public sealed interface Battle extends Phase.InGame permits Aiming, Waiting {
    Pair<Boolean> NO_HEAT = new Pair<>(false, false);

    /** Who has the heat map switched on. */
    Pair<Boolean> heatOn();

    static Step open(CurrentGame current) {
        Step step = nextTurn(current, NO_HEAT);
        if (current.game().volleyCount() > 0) {
            return step;
        }
        boolean drawn = current.session().settings().get(Setting.STARTER) == Starter.RANDOM;
        return step.tellingFirst(
                Message.BATTLE_BEGINS,
                Message.news(
                        drawn ? "first.drawn" : "first",
                        current.seat(current.game().first())));
    }

    private static Step nextTurn(CurrentGame current, Pair<Boolean> heatOn) {
        Side shooter = current.game().turn();
        if (current.game().isOver()) {
            return GameOver.afterLastMove(current);
        }
        if (current.ownSides().contains(shooter)) {
            boolean heatCounted = heatOn.get(shooter);
            return Step.to(new Aiming(heatCounted ? current.withHint() : current, List.of(), heatOn, heatCounted));
        }
        Step waiting = Step.to(new Waiting(current, heatOn, false));
        return current.seat(shooter).player().isHuman()
                ? waiting
                : waiting.doing(Effect.Timing.AFTER_SCENE, services -> services.fireForComputer(current.record()));
    }

    /** Goes to the next turn or to the ending after a move by either side, and announces any shots. */
    default Step afterMove(CurrentGame moved) {
        Step next = nextTurn(moved, heatOn());
        if (moved.game().volleyCount() == current().game().volleyCount()) {
            return next;
        }
        Volley volley = moved.game().latestVolleys(1).get(0);
        return next.tellingFirst(new Notice.Fired(moved.seat(volley.shooter()), volley.shots(), boards()));
    }

    /** Both oceans. Players see their own fleet, unless two of them share the screen. */
    default Boards boards() {
        CurrentGame current = current();
        Side[] open = current.record().aids().contains(Aid.REVEAL)
                ? Side.values()
                : current.isHotSeat() ? new Side[0] : new Side[] {current.player()};
        return Boards.of(current, current.game().turn().other(), open);
    }

    /** Handles the answers that work during either side's turn. */
    default Step onAnyTurn(Intent intent) {
        if (intent == Command.MENU) {
            return Step.to(new PlayerMenu(this));
        } else if (intent == Command.NEW) {
            return Confirming.newGame(this);
        } else if (intent == Command.RESIGN) {
            return Confirming.ask(Prompt.of(Question.CONFIRM_RESIGN), this, Battle::resign);
        }
        return reject(intent);
    }

    private static Step resign(Phase asking) {
        CurrentGame current = Objects.requireNonNull(asking.playing());
        return GameOver.afterLastMove(current.play(new Move.Resign(current.player())));
    }
}
