package battleship.flow.phase.review;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Step;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Side;
import battleship.review.PlayerReview;
import battleship.review.Verdict;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Opens the review with the coach's words. They come with the first move and take its answers, so that a script meets
 * no new question.
 *
 * @param learner whose mistakes are to be gone through next
 */
record Advising(ReviewedGame reviewed, Side learner) implements ReviewPhase {
    static Advising of(ReviewedGame reviewed) {
        return new Advising(reviewed, reviewed.current().ownSides().get(0));
    }

    private Replaying firstMove() {
        return new Replaying(reviewed, 0, false);
    }

    @Override
    public Prompt prompt() {
        Prompt prompt = Prompt.of(Question.ADVICE, reviewed.volleys(), 1)
                .accepting(Command.PLAY, Command.FIRST)
                .offering(Command.NEXT, Command.MISTAKE, Command.SUMMARY, Command.BACK)
                .preferring(Command.NEXT);
        return reviewed.hasMistakes() ? prompt : prompt.without(Command.MISTAKE);
    }

    @Override
    public View view() {
        Verdict verdict = reviewed.verdict().orElseThrow();
        List<PlayerReview> players = current().ownSides().stream()
                .map(side -> PlayerReview.of(current().record(), reviewed.review(), verdict, side))
                .toList();
        Map<Side, Boards> examples = new EnumMap<>(Side.class);
        for (PlayerReview player : players) {
            player.summary()
                    .flaw()
                    .ifPresent(flaw -> examples.put(
                            player.side(), reviewed.boardsBefore(flaw.example().volley(), false)));
        }
        return new View.Advice(verdict, players, examples, firstMove().move());
    }

    @Override
    public Step on(Intent intent) {
        return intent == Command.MISTAKE
                ? Retrying.next(this, learner, 0)
                : firstMove().answer(intent, this);
    }
}
