package battleship.computer;

import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.Ship;
import battleship.game.ShipType;
import java.util.random.RandomGenerator;

/** Draws uniformly among the classic fleets that have every ship along the rim. */
final class RimFleets {
    private static final Rules RULES = Preset.CLASSIC.rules();

    private RimFleets() {}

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
