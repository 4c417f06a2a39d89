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
 * Walks through a game volley by volley. The review's page comes again after the last one.
 *
 * @param index the volley about to be fired, from 0
 */
public record Replaying(ReviewedGame reviewed, int index, boolean running) implements ReviewPhase {
    /** Leaving the review leads to the exit. */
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

    private int volleys() {
        return reviewed.volleys();
    }

    @Override
    public Prompt prompt() {
        Command playOrPause = running ? Command.PAUSE : Command.PLAY;
        Prompt prompt = Prompt.of(Question.REPLAY, volleys(), index + 1)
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
                volleys(),
                reviewed.volley(index).shots(),
                reviewed.ratings(index),
                running);
    }

    @Override
    public Step on(Intent intent) {
        return answer(intent, this);
    }

    /** An answer that is refused leaves the asking phase as it is. */
    Step answer(Intent intent, ReviewPhase asking) {
        if (!current().game().isOver() && (intent == Command.MISTAKE || intent instanceof Intent.Retry)) {
            return asking.reject(intent);
        } else if (intent instanceof Intent.Numeral move && volleys() > 0) {
            return move.value() >= 1 && move.value() <= volleys()
                    ? goTo(move.value() - 1, false)
                    : asking.stay(Message.problem("outOfRange", 1, volleys()));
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
            case SUMMARY -> goTo(volleys(), false);
            case PLAY -> goTo(index == volleys() ? 0 : index, true);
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
        return Step.to(next < volleys() ? new Replaying(reviewed, next, run) : Overview.of(reviewed, true));
    }
}
