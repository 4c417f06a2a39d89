package battleship.flow.review;

import battleship.flow.Command;
import battleship.flow.CurrentGame;
import battleship.flow.Effect;
import battleship.flow.Intent;
import battleship.flow.Phase;
import battleship.flow.Step;
import battleship.flow.scene.Message;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Game;

/**
 * Steps through a game volley by volley. The {@link Overview} follows the last volley.
 *
 * @param index the volley about to be fired, counting from 0
 * @param running whether the replay advances by itself
 */
public record Replaying(ReviewedGame reviewed, int index, boolean running) implements ReviewPhase {
    /** Opens the review of a game. Leaving it leads to the {@code exit} phase. */
    public static Step open(CurrentGame current, Phase exit) {
        return Step.to(exit).doing(Effect.Timing.BEFORE_SCENE, services -> {
            Game game = current.game();
            ReviewedGame reviewed =
                    new ReviewedGame(current, game.positions(), services.rateShots(current.record()), exit);

            return reviewed.isCoached()
                    ? Step.to(Overview.of(reviewed, false))
                    : new Replaying(reviewed, 0, false).goTo(0, false);
        });
    }

    @Override
    public Prompt prompt() {
        Command playOrPause = running ? Command.PAUSE : Command.PLAY;
        Prompt prompt = Prompt.of(Question.REPLAY, reviewed.volleys(), index + 1)
                .accepting(
                        Command.NEXT,
                        Command.PREVIOUS,
                        playOrPause,
                        Command.FIRST,
                        Command.SUMMARY,
                        Command.MISTAKE,
                        Command.ADVICE,
                        Command.BACK)
                .showingOnly(
                        Command.NEXT,
                        Command.PREVIOUS,
                        playOrPause,
                        Command.MISTAKE,
                        Command.SUMMARY,
                        Command.BACK,
                        Command.HELP)
                .preferring(Command.NEXT);
        prompt = reviewed.isCoached() ? prompt : prompt.without(Command.ADVICE);
        return reviewed.hasMistakes() ? prompt : prompt.without(Command.MISTAKE);
    }

    @Override
    public View.Replay view() {
        return new View.Replay(
                reviewed.boardsBefore(index, true),
                index + 1,
                reviewed.volleys(),
                reviewed.volley(index).shots(),
                reviewed.ratings(index),
                running);
    }

    @Override
    public Step on(Intent intent) {
        return answer(intent, this);
    }

    /** Handles an answer for this phase or for the overview. A refused answer stays in the asking phase. */
    Step answer(Intent intent, ReviewPhase asking) {
        if (!current().game().isOver() && (intent == Command.MISTAKE || intent instanceof Intent.Retry)) {
            return asking.reject(intent);
        } else if (intent instanceof Intent.Numeral move && reviewed.volleys() > 0) {
            return move.value() >= 1 && move.value() <= reviewed.volleys()
                    ? goTo(move.value() - 1, false)
                    : asking.stay(Message.problem("outOfRange", 1, reviewed.volleys()));
        } else if (intent instanceof Intent.Retry retry) {
            return Retrying.named(asking, retry);
        }
        return intent instanceof Command command ? obey(command, asking) : asking.reject(intent);
    }

    private Step obey(Command command, ReviewPhase asking) {
        return switch (command) {
            case ENTER -> goTo(index + 1, false);
            case NEXT -> goTo(index + 1, running);
            case PREVIOUS -> goTo(index - 1, false);
            case FIRST -> goTo(0, false);
            case SUMMARY -> goTo(reviewed.volleys(), false);
            case PLAY -> goTo(index == reviewed.volleys() ? 0 : index, true);
            case PAUSE -> goTo(index, false);
            case MISTAKE ->
                Retrying.next(
                        new Replaying(reviewed, index, false),
                        reviewed.volley(index).shooter(),
                        index);
            case ADVICE -> reviewed.isCoached() ? Step.to(Overview.of(reviewed, false)) : asking.reject(command);
            case BACK -> Step.to(reviewed.exit());
            default -> asking.reject(command);
        };
    }

    private Step goTo(int volley, boolean run) {
        int next = Math.max(0, volley);
        return Step.to(next < reviewed.volleys() ? new Replaying(reviewed, next, run) : Overview.of(reviewed, true));
    }
}
