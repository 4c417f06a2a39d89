package battleship.layout;

import battleship.game.Fleet;
import battleship.game.Rules;
import battleship.game.ShipType;
import battleship.layout.fit.Packer;
import battleship.layout.fit.PackingResult;
import battleship.layout.grid.Block;
import battleship.layout.grid.PackingProblem;
import battleship.layout.random.CrowdedDraw;
import battleship.layout.random.UniformDraw;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Lays ships out at random: every legal layout is equally likely, unless the ocean is too crowded for that. */
public final class Layouts {
    private Layouts() {}

    /** Keeps the placed ships and adds the rest in placing order. Present exactly when they {@link Fit#FITS fit}. */
    public static Optional<Fleet> complete(Fleet partial, RandomGenerator random) {
        PackingResult result = Packer.pack(partial);
        if (result.fit() != Fit.FITS) {
            return Optional.empty();
        }
        PackingProblem problem = PackingProblem.of(partial);
        List<Block> layout =
                UniformDraw.draw(problem, random).orElseGet(() -> CrowdedDraw.draw(problem, result.layout(), random));
        List<ShipType> types = partial.unplaced().ships();
        Fleet fleet = partial;
        for (int ship = 0; ship < types.size(); ship++) {
            fleet = fleet.with(layout.get(ship).toShip(types.get(ship)));
        }
        return Optional.of(fleet);
    }

    /** A whole fleet, under rules that must {@link Fit#FITS fit}. */
    public static Fleet random(Rules rules, RandomGenerator random) {
        return complete(Fleet.empty(rules), random)
                .orElseThrow(() -> new IllegalArgumentException("No layout is known for " + rules));
    }
}
