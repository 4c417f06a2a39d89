package battleship.flow.phase.review;

import battleship.computer.Heatmap;
import battleship.flow.Effect;
import battleship.flow.Match;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.scene.Board;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.Game;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.review.Rating;
import battleship.review.Review;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Walks through a game volley by volley. The review's summary stands after the last one.
 *
 * @param index the volley about to be fired, from 0
 * @param exit where leaving the replay leads
 */
public record Replaying(Match match, List<Game> positions, Review review, int index, boolean running, Phase exit)
        implements Phase.InMatch {
    public static Step open(Match match, Phase exit) {
        return Step.to(exit)
                .doing(new Effect.RateShots(
                        match.game(),
                        review -> Step.to(new Replaying(match, match.game().positions(), review, 0, false, exit))));
    }

    private int volleys() {
        return match.game().volleyCount();
    }

    /** Looking back writes nothing. */
    @Override
    public @Nullable Match playing() {
        return exit.playing();
    }

    @Override
    public Prompt prompt() {
        if (index == volleys()) {
            return Prompt.of(Question.REVIEW, volleys())
                    .offering(Command.BACK, Command.FIRST, Command.PREVIOUS)
                    .preferring(Command.BACK);
        }
        Command playOrPause = running ? Command.PAUSE : Command.PLAY;
        return Prompt.of(Question.REPLAY, volleys(), index + 1)
                .offering(Command.NEXT, Command.PREVIOUS, playOrPause, Command.FIRST, Command.SUMMARY, Command.BACK)
                .preferring(Command.NEXT);
    }

    @Override
    public View view() {
        Game game = match.game();
        Match position = match.with(positions.get(index));
        Side[] open = game.isOver() ? Side.values() : new Side[0];
        if (index == volleys()) {
            Side winner = game.winner().orElse(null);
            return new View.ReviewSummary(
                    Boards.of(position, Side.TWO, open),
                    Pair.of(review::summary),
                    winner,
                    game.resigned().isPresent());
        }
        List<Rating> ratings = review.ratings(index);
        Side shooter = position.game().turn();
        // The target shows what the shooter knew, so its fleet stays hidden even in a finished game.
        Boards boards =
                game.isOver() ? Boards.of(position, shooter.other(), shooter) : Boards.of(position, shooter.other());
        List<Coordinate> cells =
                ratings.stream().map(rating -> rating.shot().cell()).toList();
        Board target = boards.focused().aiming(cells, Heatmap.of(position.game().target(shooter)));
        return new View.Replay(boards.withFocused(target), index + 1, volleys(), ratings, running);
    }

    @Override
    public Step on(Intent intent) {
        if (intent instanceof Intent.Numeral move && volleys() > 0) {
            return move.value() >= 1 && move.value() <= volleys()
                    ? goTo(move.value() - 1, false)
                    : stay(new Notice.OutOfRange(1, volleys()));
        }
        if (!(intent instanceof Command command)) {
            return reject(intent);
        }
        return switch (command) {
            case ENTER -> index == volleys() ? Step.to(exit) : goTo(index + 1, false);
            case NEXT -> goTo(index + 1, running);
            case PREVIOUS -> goTo(index - 1, false);
            case FIRST -> goTo(0, false);
            case SUMMARY -> goTo(volleys(), false);
            case PLAY -> goTo(index == volleys() ? 0 : index, true);
            case PAUSE -> goTo(index, false);
            case BACK -> Step.to(exit);
            default -> reject(intent);
        };
    }

    private Step goTo(int volley, boolean run) {
        int within = Math.max(0, Math.min(volleys(), volley));
        return Step.to(new Replaying(match, positions, review, within, run && within < volleys(), exit));
    }
}
