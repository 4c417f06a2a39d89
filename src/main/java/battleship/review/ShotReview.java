package battleship.review;

import battleship.game.Coordinate;
import battleship.game.Shot;
import battleship.game.Side;
import java.util.Comparator;
import java.util.Optional;

/**
 * A shot, judged on what was known before its volley.
 *
 * @param volley its index among the game's volleys
 * @param number the shooter's own count of shots, from 1
 * @param bestCell the likeliest cell outside the rest of its salvo; the shot's own cell if that was as good
 * @param impossible whether it was provable that the shot could not hit
 * @param exact whether the chances were counted rather than estimated
 * @param informed whether the rival fired it, at a cell that only what it knew of the player made worth a shot
 */
public record ShotReview(
        int volley,
        int number,
        Side shooter,
        Shot shot,
        CellRating cellRating,
        Choice choice,
        Coordinate bestCell,
        double bestChance,
        boolean impossible,
        boolean exact,
        boolean informed) {
    /** A miss that lost less than this part of a shot is not weak. */
    static final double LEAST_LOSS = 0.15;

    /** The worst last; among equals, the one that gave most chance away. */
    static final Comparator<ShotReview> BY_LOSS =
            Comparator.comparingDouble(ShotReview::shotsLost).thenComparingDouble(ShotReview::cost);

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

    /** Whether it missed from a clearly worse cell than the best, mistake or not. */
    public boolean isWeak() {
        return shotsLost() >= LEAST_LOSS;
    }

    /** How much better its cell was than one at random; negative if it was worse. */
    double gain() {
        return cellRating.quality() - choice.randomQuality();
    }

    /** The part of this shot that was wasted: 1 where no ship could be, and 0 for a best cell or a hit. */
    public double shotsLost() {
        return shot.result().isHit() ? 0 : 1 - cellRating.quality();
    }
}
