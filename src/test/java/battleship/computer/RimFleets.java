package battleship.computer;

import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.Ship;
import battleship.game.ShipType;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/** Draws uniformly among the classic fleets that have every ship along the rim. */
public final class RimFleets {
    private static final Rules RULES = Preset.CLASSIC.rules();

    private RimFleets() {}

    /** Takes a count and a seed, and prints a file for {@code bench --fleets}. */
    public static void main(String[] arguments) {
        RandomGenerator random = new SplittableRandom(Long.parseLong(arguments[1]));
        for (int line = 0; line < Integer.parseInt(arguments[0]); line++) {
            System.out.println(draw(random).ships().stream()
                    .map(ship -> ship.origin() + " " + ship.direction().keyword())
                    .collect(Collectors.joining(", ")));
        }
    }

    static Fleet draw(RandomGenerator random) {
        Fleet fleet = Fleet.empty(RULES);
        while (!fleet.isComplete()) {
            Ship ship = alongTheRim(fleet.nextType(), random);
            // Trying only this ship again would favour some fleets.
            fleet = fleet.refusal(ship).isEmpty() ? fleet.with(ship) : Fleet.empty(RULES);
        }
        return fleet;
    }

    private static Ship alongTheRim(ShipType type, RandomGenerator random) {
        int side = RULES.size().width();
        int edge = random.nextBoolean() ? 0 : side - 1;
        int start = random.nextInt(side - type.length() + 1);
        boolean vertical = random.nextBoolean();
        return new Ship(type, vertical ? new Coordinate(edge, start) : new Coordinate(start, edge), vertical);
    }
}
