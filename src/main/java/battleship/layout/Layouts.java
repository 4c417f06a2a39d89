package battleship.layout;

import battleship.game.Fleet;
import battleship.game.Rules;
import battleship.game.ShipType;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Lays ships out at random: every legal layout is equally likely, unless the ocean is too crowded for that. */
public final class Layouts {
    private Layouts() {}

    /** Keeps the placed ships and adds the rest in placing order. Present exactly when they {@link Fit#FITS fit}. */
    public static Optional<Fleet> complete(Fleet partial, RandomGenerator random) {
        Verdict verdict = Packer.pack(partial);
        if (verdict.fit() != Fit.FITS) {
            return Optional.empty();
        }
        Puzzle puzzle = Puzzle.of(partial);
        Optional<List<Block>> drawn = UniformDraw.draw(puzzle, random);
        List<Block> layout = drawn.isPresent() ? drawn.get() : CrowdedDraw.draw(puzzle, verdict.layout(), random);
        return Optional.of(launch(partial, layout));
    }

    /** A whole fleet, under rules that must {@link Fit#FITS fit}. */
    public static Fleet random(Rules rules, RandomGenerator random) {
        Optional<Fleet> fleet = complete(Fleet.empty(rules), random);
        if (fleet.isEmpty()) {
            throw new IllegalArgumentException("No layout is known for " + rules);
        }
        return fleet.get();
    }

    private static Fleet launch(Fleet partial, List<Block> layout) {
        List<ShipType> types = partial.unplaced().ships();
        Fleet fleet = partial;
        for (int ship = 0; ship < types.size(); ship++) {
            fleet = fleet.with(layout.get(ship).toShip(types.get(ship)));
        }
        return fleet;
    }
}
