package battleship.layout;

import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Rules;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.Size;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Lays ships out at random. */
public final class Layouts {
    private static final int DRAWS = 100_000;

    private Layouts() {}

    /** Keeps the placed ships and adds the rest in placing order. Present whenever the fleet {@link Fit#FITS}. */
    public static Optional<Fleet> complete(Fleet partial, RandomGenerator random) {
        Search search = new Search(Grid.around(partial), partial.unplaced());
        if (partial.rules().ships().isEmpty() || search.run() != Fit.FITS) {
            return Optional.empty();
        }
        List<Ship> ships = new ArrayList<>(draw(partial, random).orElse(search.placed()));
        ships.sort(Comparator.comparing(Ship::type));
        ships.addAll(0, partial.ships());
        return Optional.of(Fleet.of(partial.rules(), ships));
    }

    /** A whole fleet, for rules that {@link Fit#FITS}. */
    public static Fleet random(Rules rules, RandomGenerator random) {
        return complete(Fleet.empty(rules), random)
                .orElseThrow(() -> new IllegalArgumentException("No layout is known for " + rules));
    }

    private static Optional<List<Ship>> draw(Fleet partial, RandomGenerator random) {
        Size size = partial.rules().size();
        Grid start = Grid.around(partial);
        List<ShipType> types = partial.unplaced().ships();
        for (int draw = 0; draw < DRAWS; draw++) {
            Grid grid = start.copy();
            List<Ship> ships = new ArrayList<>();
            for (ShipType type : types) {
                Ship ship;
                do {
                    Coordinate origin = size.cellAt(random.nextInt(size.area()));
                    ship = new Ship(type, origin, random.nextBoolean());
                } while (!size.contains(ship.end()));
                if (!grid.admits(ship)) {
                    break;
                }
                grid.flip(ship);
                ships.add(ship);
            }
            if (ships.size() == types.size()) {
                return Optional.of(ships);
            }
        }
        return Optional.empty();
    }
}
