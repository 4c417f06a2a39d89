package battleship.flow.review;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.Step;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Message;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.Tile;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.Refusal;
import battleship.game.Side;
import battleship.review.CellRating;
import battleship.review.Review;
import battleship.review.ShotReview;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Goes through one player's mistakes. At each one, the player can try other cells before the best is shown.
 *
 * @param origin the phase that Back leads to
 * @param attempts the cells tried so far, without duplicates
 * @param latest the cell that the last answer tried, or null if it tried none
 * @param solved whether the best cell has been found or asked for
 */
record Retrying(
        ReviewPhase origin,
        ShotReview mistake,
        List<CellRating> attempts,
        @Nullable CellRating latest,
        boolean solved) implements ReviewPhase {
    /**
     * Opens the learner's first mistake at or after that volley, wrapping around to the start of the game. If the
     * learner made no mistake, the other player's mistakes are used.
     */
    static Step next(ReviewPhase origin, Side learner, int volley) {
        List<ShotReview> own = origin.reviewed().mistakes(learner);
        List<ShotReview> mistakes = own.isEmpty() ? origin.reviewed().mistakes(learner.other()) : own;
        return mistakes.stream()
                .filter(rating -> rating.volley() >= volley)
                .findFirst()
                .or(() -> mistakes.stream().findFirst())
                .map(rating -> open(origin, rating))
                .orElseGet(() -> origin.stay(Message.problem("noMistake")));
    }

    static Step named(ReviewPhase asking, Intent.Retry retry) {
        ReviewPhase origin = asking instanceof Retrying retrying ? retrying.origin : asking;
        return Stream.of(Side.values())
                .flatMap(side -> asking.reviewed().mistakes(side).stream())
                .filter(rating -> rating.volley() + 1 == retry.move()
                        && (retry.cell() == null || rating.shot().cell().equals(retry.cell())))
                .findFirst()
                .map(rating -> open(origin, rating))
                .orElseGet(() -> asking.stay(Message.problem("noMistakeInMove")));
    }

    private static Step open(ReviewPhase origin, ShotReview mistake) {
        return Step.to(new Retrying(origin, mistake, List.of(), null, false));
    }

    @Override
    public ReviewedGame reviewed() {
        return origin.reviewed();
    }

    private Side learner() {
        return mistake.shooter();
    }

    private List<ShotReview> mistakes() {
        return reviewed().mistakes(learner());
    }

    @Override
    public Prompt prompt() {
        Prompt prompt = Prompt.of(
                        solved ? Question.RETRY_SOLVED : Question.RETRY,
                        current().seat(learner()),
                        Command.LOOK)
                .accepting(
                        Command.BEST,
                        Command.MISTAKE,
                        Command.PREVIOUS,
                        Command.OTHER,
                        Command.ADVICE,
                        Command.SUMMARY,
                        Command.BACK)
                .showingOnly(Command.BEST, Command.MISTAKE, Command.OTHER, Command.BACK);
        prompt = reviewed().mistakes(learner().other()).isEmpty() ? prompt.without(Command.OTHER) : prompt;
        return solved ? prompt.without(Command.BEST).preferring(Command.MISTAKE) : prompt;
    }

    @Override
    public View view() {
        Map<Coordinate, Tile> marks = new HashMap<>(Map.of(mistake.shot().cell(), Tile.WORSE));
        attempts.forEach(tried -> marks.put(
                tried.cell(), tried.isSolution() ? Tile.BETTER : tried.fault().isPresent() ? Tile.WORSE : Tile.AIMED));
        if (solved) {
            marks.put(mistake.bestCell(), Tile.BETTER);
        }
        Boards boards = reviewed().boardsBefore(mistake.volley(), solved);
        return new View.Mistake(
                boards.withFocused(boards.focused().marking(marks)),
                mistake,
                mistakes().indexOf(mistake) + 1,
                mistakes().size(),
                latest,
                solved);
    }

    @Override
    public Step on(Intent intent) {
        if (intent instanceof Intent.Fire fire) {
            return fire.cells().size() == 1 ? attempt(fire.cells().get(0)) : stay(Message.problem("oneCellAtATime"));
        } else if (intent instanceof Intent.Pick pick) {
            return attempt(pick.cell());
        } else if (intent instanceof Intent.Retry retry) {
            return named(this, retry);
        }
        return intent instanceof Command command ? obey(command) : reject(intent);
    }

    private Step obey(Command command) {
        return switch (command) {
            case ENTER -> solved ? step(1) : showBest();
            case BEST, HINT, HEAT -> showBest();
            case MISTAKE, NEXT -> step(1);
            case PREVIOUS -> step(-1);
            case OTHER ->
                prompt().commands().contains(command) ? next(origin, learner().other(), 0) : reject(command);
            case ADVICE, SUMMARY, FIRST -> origin.on(command);
            case BACK -> Step.to(origin);
            default -> reject(command);
        };
    }

    private Step showBest() {
        return Step.to(new Retrying(origin, mistake, attempts, null, true));
    }

    /** Moves to the next or previous mistake. After the last one, it shows the other player's overview. */
    private Step step(int by) {
        int index = Math.max(0, mistakes().indexOf(mistake) + by);
        return index < mistakes().size()
                ? open(origin, mistakes().get(index))
                : Step.to(new Overview(reviewed(), learner(), false).forOther(), Message.LAST_MISTAKE);
    }

    private Step attempt(Coordinate cell) {
        Review review = reviewed().review();
        Optional<Refusal> refusal = review.refusalInstead(mistake, cell);
        if (refusal.isPresent()) {
            return refuse(refusal.get());
        }
        CellRating attempt = review.judgeInstead(mistake, cell);
        List<CellRating> all =
                Stream.concat(attempts.stream(), Stream.of(attempt)).distinct().toList();
        return Step.to(new Retrying(origin, mistake, all, attempt, solved || attempt.isSolution()));
    }
}
