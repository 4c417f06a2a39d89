package battleship.review;

import battleship.game.Coordinate;
import battleship.game.Shot;
import battleship.game.Side;
import java.util.Optional;

/**
 * A shot, judged on what was known before its volley.
 *
 * @param volley its index among the game's volleys
 * @param number the shooter's own count of shots, from 1
 * @param bestCell the likeliest cell outside the rest of its salvo; the shot's own cell if that was as good
 * @param impossible whether it was provable that the shot could not hit
 * @param exact whether the chances were counted rather than estimated
 */
public record ShotReview(
        int volley,
        int number,
        Side shooter,
        Shot shot,
        CellRating cellRating,
        Coordinate bestCell,
        double bestChance,
        boolean impossible,
        boolean exact) {

    public double chance() {
        return cellRating.chance();
    }

    /** The chance of a hit that the shooter gave away. */
    public double cost() {
        return bestChance - chance();
    }

    /** Present for a poor shot that missed. One that hit lost nothing, and is {@link #isLucky lucky} instead. */
    public Optional<MistakeKind> mistake() {
        return shot.result().isHit() ? Optional.empty() : cellRating.mistake();
    }

    public boolean isLucky() {
        return shot.result().isHit() && cellRating.mistake().isPresent();
    }

    /** The part of this shot that a mistake wasted: 1 where no ship could be, and 0 if it is no mistake. */
    public double shotsLost() {
        return mistake().isPresent() ? 1 - cellRating.quality() : 0;
    }
}
