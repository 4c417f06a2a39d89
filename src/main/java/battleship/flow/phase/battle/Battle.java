package battleship.flow.phase.battle;

import battleship.flow.Effect;
import battleship.flow.Match;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Confirming;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Notice;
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
public sealed interface Battle extends Phase.InMatch permits Aiming, AwaitingShot, AwaitingFleet {
    /** Who has the heat map switched on. */
    Pair<Boolean> heat();

    static Step open(Match match) {
        Step step = nextTurn(match, new Pair<>(false, false));
        if (match.game().volleyCount() > 0) {
            return step;
        }
        boolean drawn = match.series().settings().get(Setting.STARTER) == Starter.RANDOM;
        return step.after(
                Notice.News.BATTLE_BEGINS,
                new Notice.FiresFirst(match.seat(match.game().first()), drawn));
    }

    private static Step nextTurn(Match match, Pair<Boolean> heat) {
        Side shooter = match.game().turn();
        if (match.game().isOver()) {
            return GameOver.open(match);
        }
        if (match.ownSides().contains(shooter)) {
            boolean heatSeen = heat.get(shooter);
            return Step.to(new Aiming(heatSeen ? match.withHint() : match, List.of(), heat, heatSeen));
        }
        Step waiting = Step.to(new AwaitingShot(match, heat));
        return match.seat(shooter).player().isHuman()
                ? waiting
                : waiting.doing(Effect.Timing.AFTER_SCENE, runner -> runner.fireForComputer(match.record()));
    }

    /** Goes on after one more move, by either side. */
    default Step after(Match moved) {
        Step next = nextTurn(moved, heat());
        if (moved.game().volleyCount() == match().game().volleyCount()) {
            return next;
        }
        Volley volley = moved.game().latestVolleys(1).get(0);
        return next.after(new Notice.Fired(moved.seat(volley.shooter()), volley.shots(), boards()));
    }

    /** Two players at one keyboard see no ship afloat. */
    default Boards boards() {
        Match match = match();
        Side[] open = match.record().aids().contains(Aid.REVEAL)
                ? Side.values()
                : match.isHotSeat() ? new Side[0] : new Side[] {match.player()};
        return Boards.of(match, match.game().turn().other(), open);
    }

    /** Whether only the player whose turn it is may give that answer. */
    static boolean takesTurn(Intent intent) {
        return intent instanceof Intent.Fire
                || intent instanceof Intent.Pick
                || intent == Command.FIRE
                || intent == Command.HINT
                || intent == Command.HEAT
                || intent == Command.ENTER;
    }

    /** The answers that mean the same whoever's turn it is. */
    default Step onAnyTurn(Intent intent) {
        if (intent == Command.MENU) {
            return Step.to(new PlayerMenu(this));
        } else if (intent == Command.NEW) {
            return Confirming.newGame(this);
        } else if (intent == Command.RESIGN) {
            return Step.to(new Confirming(Question.CONFIRM_RESIGN, this, Battle::resign));
        }
        return reject(intent);
    }

    private static Step resign(Phase asking) {
        Match match = Objects.requireNonNull(asking.playing());
        return GameOver.open(match.play(new Move.Resign(match.player())));
    }
}
