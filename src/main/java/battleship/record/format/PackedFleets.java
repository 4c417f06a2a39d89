package battleship.record.format;

import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Rules;
import battleship.game.Ship;
import battleship.game.ShipType;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** Complete fleets kept at two bytes a ship, where a {@link Fleet} takes a kilobyte. Each is built when asked for. */
final class PackedFleets extends AbstractList<Fleet> implements RandomAccess {
    private final Rules rules;
    private final List<ShipType> types;

    /** For each ship, twice the index of its origin, plus one if it is vertical. */
    private short[] places = new short[1024];

    private int ships;

    PackedFleets(Rules rules) {
        this.rules = rules;
        this.types = rules.ships().ships();
    }

    /** The ships must be in placing order. */
    void append(Fleet fleet) {
        for (Ship ship : fleet.ships()) {
            if (ships == places.length) {
                places = Arrays.copyOf(places, ships + ships / 8);
            }
            places[ships++] = (short) (2 * rules.size().indexOf(ship.origin()) + (ship.vertical() ? 1 : 0));
        }
    }

    @Override
    public Fleet get(int index) {
        int next = Objects.checkIndex(index, size()) * types.size();
        int width = rules.size().width();
        Fleet fleet = Fleet.empty(rules);
        for (ShipType type : types) {
            int place = places[next++];
            fleet = fleet.with(new Ship(type, new Coordinate(place / 2 % width, place / 2 / width), place % 2 == 1));
        }
        return fleet;
    }

    @Override
    public int size() {
        return ships / types.size();
    }
}
