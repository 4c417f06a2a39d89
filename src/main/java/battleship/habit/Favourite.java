package battleship.habit;

import battleship.game.Place;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * An earlier layout that the player may be using again.
 *
 * @param kept the chance that a ship is where it was, if they are
 * @param prior the chance that they are
 */
public record Favourite(List<Place> ships, double kept, double prior) {
    /** How much likelier the evidence is with this layout than without, given the same for each of its places. */
    public double likelihood(ToDoubleFunction<Place> likelihoodOfPlace) {
        double likelihood = 1;
        for (Place ship : ships) {
            // A fleet of hundreds would overflow.
            likelihood = Math.min(likelihood * (kept * likelihoodOfPlace.applyAsDouble(ship) + 1 - kept), 1e100);
        }
        return likelihood;
    }
}
