package battleship.review;

import battleship.game.Coordinate;
import battleship.game.Shot;
import battleship.game.Side;

/**
 * A shot, judged on what was known before its volley.
 *
 * @param volley the index of its volley among the game's volleys
 * @param randomQuality the mean quality of the cells that it could have gone to
 * @param searching whether it looked for a new ship, away from those that were already hit
 * @param bestCell the likeliest cell outside the rest of its salvo; the shot's own cell if that was as good
 * @param impossible whether it was provable that the shot could not hit
 * @param exact whether the chances were counted rather than estimated
 */
public record ShotReview(
        int volley,
        Side shooter,
        Shot shot,
        CellRating cellRating,
        double randomQuality,
        boolean searching,
        Coordinate bestCell,
        double bestChance,
        boolean impossible,
        boolean exact) {
    public double chance() {
        return cellRating.chance();
    }

    public boolean isHit() {
        return shot.result().isHit();
    }

    /** A mistake is a poor shot that missed. */
    public boolean isMistake() {
        return !isHit() && cellRating.grade() == CellRating.Grade.POOR;
    }

    /** A lucky shot is a poor shot that hit. */
    public boolean isLucky() {
        return isHit() && cellRating.grade() == CellRating.Grade.POOR;
    }

    /** How far its quality fell short of the best cell's. */
    double shortfall() {
        return 1 - cellRating.quality();
    }
}
