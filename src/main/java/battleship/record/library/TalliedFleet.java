package battleship.record.library;

import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Ship;
import battleship.game.Size;

/** A fleet under fire in a {@link Tally}: the counts that an {@code Ocean} keeps, changed in place. */
final class TalliedFleet {
    private final Fleet fleet;
    private final Size size;
    private final boolean[] shot;
    private final byte[] damageByOrigin;
    private int afloat;
    private int shots;
    private int hits;

    TalliedFleet(Fleet fleet) {
        this.fleet = fleet;
        this.size = fleet.rules().size();
        this.shot = new boolean[size.area()];
        this.damageByOrigin = new byte[size.area()];
        this.afloat = fleet.size();
    }

    boolean isOpen(Coordinate cell) {
        return size.contains(cell) && !shot[size.indexOf(cell)];
    }

    /** Returns how the shot's line must end. */
    String fire(Coordinate cell) {
        shot[size.indexOf(cell)] = true;
        shots++;
        Ship ship = fleet.shipAt(cell).orElse(null);
        if (ship == null) {
            return " miss\n";
        }
        hits++;
        if (++damageByOrigin[size.indexOf(ship.origin())] < ship.length()) {
            return " hit\n";
        }
        afloat--;
        return " sunk\n";
    }

    int afloat() {
        return afloat;
    }

    int shots() {
        return shots;
    }

    int hits() {
        return hits;
    }
}
