package battleship.game;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The ships that one player has placed so far, in the order of placing. A fleet grows one ship at a time, and each ship
 * is checked first, so a fleet always obeys its rules.
 */
public final class Fleet {
    private final Rules rules;
    private final List<Ship> ships;
    private final ShipSet unplaced;

    /** The ship on each cell, in reading order. It keeps a look-up quick even in a fleet of hundreds. */
    private final @Nullable Ship[] shipByCell;

    private Fleet(Rules rules, List<Ship> ships, ShipSet unplaced, @Nullable Ship[] shipByCell) {
        this.rules = rules;
        this.ships = ships;
        this.unplaced = unplaced;
        this.shipByCell = shipByCell;
    }

    public static Fleet empty(Rules rules) {
        return new Fleet(rules, List.of(), rules.ships(), new Ship[rules.size().area()]);
    }

    public static Fleet of(Rules rules, List<Ship> ships) {
        Fleet fleet = empty(rules);
        for (Ship ship : ships) {
            fleet = fleet.with(ship);
        }
        return fleet;
    }

    /** Returns the reason why the ship cannot be added, or empty if it can. */
    public Optional<Refusal> refusal(Ship ship) {
        if (unplaced.count(ship.type()) == 0) {
            return Optional.of(Refusal.of("refusal.noSuchShip", ship.type()));
        }
        if (!rules.size().contains(ship.origin()) || !rules.size().contains(ship.end())) {
            return Optional.of(Refusal.of("refusal.offOcean", ship.type()));
        }
        Optional<Ship> overlapped = firstShipOn(ship.cells());
        if (overlapped.isPresent()) {
            return overlapped.map(other -> Refusal.of("refusal.overlaps", other.type(), other));
        }
        if (rules.spacing() == Spacing.TOUCH) {
            return Optional.empty();
        }
        return firstShipOn(ship.surroundings(rules.size()))
                .map(other -> Refusal.of("refusal.touches", other.type(), other));
    }

    private Optional<Ship> firstShipOn(List<Coordinate> cells) {
        for (Coordinate cell : cells) {
            Optional<Ship> ship = shipAt(cell);
            if (ship.isPresent()) {
                return ship;
            }
        }
        return Optional.empty();
    }

    /** Returns this fleet with one more ship. The ship must have no {@link #refusal}. */
    public Fleet with(Ship ship) {
        Refusal.requireNone(refusal(ship));
        @Nullable Ship[] occupied = shipByCell.clone();
        for (Coordinate cell : ship.cells()) {
            occupied[rules.size().indexOf(cell)] = ship;
        }
        return new Fleet(rules, Lists.plus(ships, ship), unplaced.without(ship.type()), occupied);
    }

    public Optional<Ship> shipAt(Coordinate cell) {
        return Optional.ofNullable(shipByCell[rules.size().indexOf(cell)]);
    }

    public Rules rules() {
        return rules;
    }

    public List<Ship> ships() {
        return ships;
    }

    public int size() {
        return ships.size();
    }

    public ShipSet unplaced() {
        return unplaced;
    }

    /** The type of the next ship to place. The fleet must not be complete. */
    public ShipType nextType() {
        return unplaced.ships().get(0);
    }

    public boolean isComplete() {
        return unplaced.isEmpty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fleet fleet && rules.equals(fleet.rules) && ships.equals(fleet.ships);
    }

    @Override
    public int hashCode() {
        return ships.hashCode();
    }

    @Override
    public String toString() {
        return ships.toString();
    }
}
