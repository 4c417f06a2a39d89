package battleship.review;

import battleship.game.Coordinate;
import battleship.game.Shot;
import battleship.game.Side;

/**
 * A shot, judged on what was known before its volley.
 *
 * @param volley its index among the game's volleys
 * @param number the shooter's own count of shots, from 1
 * @param bestCell the shot's own cell if none was better
 * @param impossible whether it was provable that the shot could not hit
 * @param exact whether the chances were counted rather than estimated
 */
public record Rating(
        int volley,
        int number,
        Side shooter,
        Shot shot,
        double chance,
        Coordinate bestCell,
        double bestChance,
        boolean impossible,
        boolean exact) {

    /** The chance of a hit that the shooter gave away. */
    public double cost() {
        return bestChance - chance;
    }
}
