package battleship.layout;

import battleship.game.Fleet;
import battleship.game.Place;
import battleship.game.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Lays ships out at random. Every legal layout is equally likely, unless the ocean is too crowded for that. */
public final class RandomFleets {
    /**
     * How many ships may be dropped before the draw gives up. It is dozens of times what the Polish fleet needs on
     * average, and still too quick for a player to notice.
     */
    private static final int MAX_DROPS = 1_500_000;

    private RandomFleets() {}

    /**
     * Keeps the placed ships and adds the rest in placing order. The result is empty unless they {@link Fit#FITS fit}.
     */
    public static Optional<Fleet> complete(Fleet partial, RandomGenerator random) {
        Packer.Result known = Packer.pack(partial);
        if (known.fit() != Fit.FITS) {
            return Optional.empty();
        }
        List<Place> layout =
                drawUniformly(partial, random).orElseGet(() -> CrowdedDraw.draw(partial, known.layout(), random));
        Fleet fleet = partial;
        for (Place place : layout) {
            fleet = fleet.with(place.toShip(fleet.nextType()));
        }
        return Optional.of(fleet);
    }

    /** A whole fleet, under rules that must {@link Fit#FITS fit}. */
    public static Fleet random(Rules rules, RandomGenerator random) {
        return complete(Fleet.empty(rules), random)
                .orElseThrow(() -> new IllegalArgumentException("No layout is known for " + rules));
    }

    /**
     * Drops each ship anywhere, and starts all over at the first clash (rejection sampling). Moving only the last ship
     * would favour the layouts whose first ships leave the others little choice. The result is empty if legal layouts
     * are too rare to come upon in this way.
     */
    private static Optional<List<Place>> drawUniformly(Fleet partial, RandomGenerator random) {
        List<List<Place>> placesByShip = new ArrayList<>();
        for (PackingProblem.Group group : PackingProblem.of(partial).groups()) {
            placesByShip.addAll(Collections.nCopies(group.count(), group.places()));
        }
        int gap = partial.rules().spacing().gap();
        List<Place> layout = new ArrayList<>();
        for (int drop = 0; drop < MAX_DROPS && layout.size() < placesByShip.size(); drop++) {
            List<Place> places = placesByShip.get(layout.size());
            Place place = places.get(random.nextInt(places.size()));
            if (!clashes(place, layout, gap)) {
                layout.add(place);
            } else if (place.length() > 1 || gap > 0) {
                // A one-cell ship that may touch others is simply dropped again. That favours no layout, because it has
                // the same number of free cells wherever the others lie.
                layout.clear();
            }
        }
        return layout.size() == placesByShip.size() ? Optional.of(layout) : Optional.empty();
    }

    private static boolean clashes(Place place, List<Place> others, int gap) {
        for (Place other : others) {
            if (place.kingMovesTo(other) <= gap) {
                return true;
            }
        }
        return false;
    }
}
