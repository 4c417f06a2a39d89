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

/** A turn of the battle: this terminal's, or the other side's. */
public sealed interface Battle extends Phase.InGame permits Aiming, Waiting {
    Pair<Boolean> NO_HEAT = new Pair<>(false, false);

    /** Who has the heat map switched on. */
    Pair<Boolean> heat();

    static Step open(CurrentGame current) {
        Step step = nextTurn(current, NO_HEAT);
        if (current.game().volleyCount() > 0) {
            return step;
        }
        boolean drawn = current.session().settings().get(Setting.STARTER) == Starter.RANDOM;
        return step.after(
                Message.BATTLE_BEGINS,
                Message.news(
                        drawn ? "first.drawn" : "first",
                        current.seat(current.game().first())));
    }

    private static Step nextTurn(CurrentGame current, Pair<Boolean> heat) {
        Side shooter = current.game().turn();
        if (current.game().isOver()) {
            return GameOver.afterLastMove(current);
        }
        if (current.ownSides().contains(shooter)) {
            boolean heatSeen = heat.get(shooter);
            return Step.to(new Aiming(heatSeen ? current.withHint() : current, List.of(), heat, heatSeen));
        }
        Step waiting = Step.to(new Waiting(current, heat, false));
        return current.seat(shooter).player().isHuman()
                ? waiting
                : waiting.doing(Effect.Timing.AFTER_SCENE, services -> services.fireForComputer(current.record()));
    }

    /** Goes on after one more move, by either side. */
    default Step after(CurrentGame moved) {
        Step next = nextTurn(moved, heat());
        if (moved.game().volleyCount() == current().game().volleyCount()) {
            return next;
        }
        Volley volley = moved.game().latestVolleys(1).get(0);
        return next.after(new Notice.Fired(moved.seat(volley.shooter()), volley.shots(), boards()));
    }

    /** Two players at one keyboard see no ship afloat. */
    default Boards boards() {
        CurrentGame current = current();
        Side[] open = current.record().aids().contains(Aid.REVEAL)
                ? Side.values()
                : current.isHotSeat() ? new Side[0] : new Side[] {current.player()};
        return Boards.of(current, current.game().turn().other(), open);
    }

    /** The answers that mean the same whoever's turn it is. */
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
