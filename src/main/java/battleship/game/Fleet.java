package battleship.game;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One player's ships, all or some of them, in the order of placing. A fleet always obeys its rules. */
public final class Fleet {
    private final Rules rules;
    private final List<Ship> ships;
    private final ShipSet unplaced;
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

    /** The type to place next; the fleet must not be complete. */
    public ShipType nextType() {
        return unplaced.types().get(0);
    }

    public boolean isComplete() {
        return unplaced.isEmpty();
    }

    public Optional<Ship> shipAt(Coordinate cell) {
        return Optional.ofNullable(shipByCell[rules.size().indexOf(cell)]);
    }

    /** Why the ship cannot join this fleet, if it cannot. */
    public Optional<Refusal> refusal(Ship ship) {
        if (unplaced.count(ship.type()) == 0) {
            return Optional.of(Refusal.of("refusal.noSuchShip", ship.type()));
        }
        if (!rules.size().contains(ship.origin()) || !rules.size().contains(ship.end())) {
            return Optional.of(Refusal.of("refusal.offOcean", ship.type()));
        }
        Ship under = firstShipOn(ship.cells());
        if (under != null) {
            return Optional.of(Refusal.of("refusal.overlaps", under.type(), under));
        }
        Ship beside = rules.spacing() == Spacing.APART ? firstShipOn(ship.surroundings(rules.size())) : null;
        return beside == null ? Optional.empty() : Optional.of(Refusal.of("refusal.touches", beside.type(), beside));
    }

    /** This fleet with one more ship, which must have no {@link #refusal}. */
    public Fleet with(Ship ship) {
        Refusal.requireNone(refusal(ship));
        @Nullable Ship[] occupied = shipByCell.clone();
        for (Coordinate cell : ship.cells()) {
            occupied[rules.size().indexOf(cell)] = ship;
        }
        return new Fleet(rules, Lists.plus(ships, ship), unplaced.without(ship.type()), occupied);
    }

    private @Nullable Ship firstShipOn(List<Coordinate> cells) {
        for (Coordinate cell : cells) {
            Ship ship = shipByCell[rules.size().indexOf(cell)];
            if (ship != null) {
                return ship;
            }
        }
        return null;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fleet fleet && rules.equals(fleet.rules) && ships().equals(fleet.ships());
    }

    @Override
    public int hashCode() {
        return ships().hashCode();
    }

    @Override
    public String toString() {
        return ships().toString();
    }
}
