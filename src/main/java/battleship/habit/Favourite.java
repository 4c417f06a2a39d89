package battleship.habit;

import battleship.game.Place;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * An earlier layout that the player may be using again.
 *
 * @param kept the chance that each ship keeps its place when the layout is reused
 * @param prior the chance that the player is reusing this layout, before any shot is fired
 */
public record Favourite(List<Place> ships, double kept, double prior) {
    /** The likelihood ratio of the whole layout, given the likelihood ratio of each of its places. */
    public double likelihood(ToDoubleFunction<Place> likelihoodOfPlace) {
        double likelihood = 1;
        for (Place ship : ships) {
            // The cap prevents an overflow with hundreds of ships.
            likelihood = Math.min(likelihood * (kept * likelihoodOfPlace.applyAsDouble(ship) + 1 - kept), 1e100);
        }
        return likelihood;
    }
}
