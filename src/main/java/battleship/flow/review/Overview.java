package battleship.flow.review;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.Step;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.Tile;
import battleship.flow.scene.View;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.habit.Finding;
import battleship.record.GameRecord;
import battleship.review.Review;
import battleship.review.ShotReview;
import battleship.review.Verdict;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The review's summary page. It comes both before the first move and after the last one, and accepts the replay's
 * commands from that position.
 *
 * @param learner the player whose tip is shown, and whose mistakes are retried next
 */
record Overview(ReviewedGame reviewed, Side learner, boolean atEnd) implements ReviewPhase {
    static Overview of(ReviewedGame reviewed, boolean atEnd) {
        return new Overview(reviewed, reviewed.current().ownSides().get(0), atEnd);
    }

    /** The page of the other person at this terminal, if there is one. */
    Overview forOther() {
        return current().isHotSeat() ? new Overview(reviewed, learner.other(), atEnd) : this;
    }

    private Replaying place() {
        return new Replaying(reviewed, atEnd ? reviewed.volleys() : 0, false);
    }

    @Override
    public Prompt prompt() {
        Prompt prompt = atEnd
                ? Prompt.of(Question.REVIEW).accepting(Command.PREVIOUS).preferring(Command.BACK)
                : Prompt.of(Question.ADVICE, reviewed.volleys(), 1)
                        .accepting(Command.NEXT, Command.PLAY, Command.SUMMARY)
                        .preferring(Command.FIRST);
        prompt = prompt.offering(Command.FIRST, Command.MISTAKE, Command.OTHER, Command.BACK)
                .showingOnly(Command.FIRST, Command.MISTAKE, Command.OTHER, Command.BACK);
        prompt = hasOtherTip() ? prompt : prompt.without(Command.OTHER);
        return reviewed.hasMistakes() ? prompt : prompt.without(Command.MISTAKE);
    }

    private boolean hasOtherTip() {
        return reviewed.isCoached() && current().isHotSeat();
    }

    @Override
    public View view() {
        GameRecord record = current().record();
        Review review = reviewed.review();
        Verdict verdict = record.game().isOver() ? Verdict.of(record, review) : null;
        Finding habit = verdict == null ? null : verdict.habit(record, review).orElse(null);
        ShotReview lesson = verdict == null || habit != null
                ? null
                : review.summary(learner).lesson().orElse(null);
        return new View.Overview(
                lesson == null ? finalBoards(habit) : boardsOf(lesson),
                learner,
                Pair.of(review::summary),
                record.hints(),
                record.game().winner().orElse(null),
                verdict,
                habit,
                lesson,
                atEnd ? null : place().view());
    }

    private Boards boardsOf(ShotReview lesson) {
        Boards boards = reviewed.boardsBefore(lesson.volley(), false);
        return boards.withFocused(
                boards.focused().marking(Map.of(lesson.shot().cell(), Tile.WORSE, lesson.bestCell(), Tile.BETTER)));
    }

    /**
     * The final oceans. The focus is on the ocean that the learner fired at, or on their own if the tip is about where
     * they place ships.
     */
    private Boards finalBoards(@Nullable Finding habit) {
        Side[] open = current().game().isOver() ? Side.values() : new Side[0];
        return Boards.of(current(), habit == null || habit.isOfSearching() ? learner.other() : learner, open);
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.OTHER && hasOtherTip()) {
            return Step.to(forOther());
        } else if (intent == Command.MISTAKE && current().game().isOver()) {
            return Retrying.next(this, learner, 0);
        } else if (intent == Command.ENTER && atEnd) {
            return Step.to(reviewed.exit());
        }
        return place().answer(intent, this);
    }
}
