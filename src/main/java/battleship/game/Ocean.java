package battleship.game;

/** One player's waters: the secret fleet, and what the enemy has learnt of it. */
public record Ocean(Fleet fleet, TargetView view) {
    public static Ocean of(Fleet fleet) {
        return new Ocean(fleet, TargetView.unexplored(fleet.rules()));
    }

    /** What a shot at a cell not yet fired at would be answered. */
    public ShotResult resultAt(Coordinate cell) {
        Ship ship = fleet.shipAt(cell).orElse(null);
        if (ship == null) {
            return new ShotResult.Miss();
        }
        return damage(ship) == ship.length() - 1 ? new ShotResult.Sunk(ship) : new ShotResult.Hit();
    }

    public Ocean fire(Coordinate cell) {
        return new Ocean(fleet, view.after(new Shot(cell, resultAt(cell))));
    }

    /** How many of the ship's cells have been hit. */
    public int damage(Ship ship) {
        int damage = 0;
        for (Coordinate cell : ship.cells()) {
            if (view.mark(cell).isShot()) {
                damage++;
            }
        }
        return damage;
    }

    public boolean isDefeated() {
        return view.afloat().isEmpty();
    }
}
