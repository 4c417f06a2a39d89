package battleship.flow.review;

import battleship.computer.Heatmap;
import battleship.flow.CurrentGame;
import battleship.flow.Phase;
import battleship.flow.scene.Boards;
import battleship.flow.scene.MatchScore;
import battleship.game.Game;
import battleship.game.Side;
import battleship.game.Volley;
import battleship.review.Review;
import battleship.review.ShotReview;
import java.util.List;

/**
 * What every phase of one review shares.
 *
 * @param exit where leaving the review leads
 */
record ReviewedGame(CurrentGame current, List<Game> positions, Review review, Phase exit) {
    int volleys() {
        return current.game().volleyCount();
    }

    /** Only a finished game gets advice, which would be a free hint in a game that can still be resumed. */
    boolean isCoached() {
        return current.game().isOver() && volleys() > 0;
    }

    Volley volley(int index) {
        return current.game().volleys().get(index);
    }

    List<ShotReview> ratings(int volley) {
        return isCoached() ? review.ratings(volley) : List.of();
    }

    /** Only the people at this terminal are coached. */
    List<ShotReview> mistakes(Side side) {
        return isCoached() && current.ownSides().contains(side)
                ? review.summary(side).mistakes()
                : List.of();
    }

    boolean hasMistakes() {
        return !mistakes(Side.ONE).isEmpty() || !mistakes(Side.TWO).isEmpty();
    }

    /**
     * The oceans just before a volley, with the final match score. The target's fleet stays hidden even in a finished
     * game, so that the board shows only what the shooter knew.
     */
    Boards boardsBefore(int volley, boolean withHeatmap) {
        CurrentGame position = current.with(positions.get(volley));
        Side shooter = position.game().turn();
        Boards boards = current.game().isOver()
                ? Boards.of(position, shooter.other(), shooter)
                : Boards.of(position, shooter.other());

        return boards.with(MatchScore.of(current.record()))
                .withFocused(boards.focused()
                        .aiming(
                                volley(volley).cells(),
                                withHeatmap && isCoached()
                                        ? Heatmap.of(position.game().target(shooter))
                                        : null));
    }
}
