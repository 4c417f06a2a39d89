package battleship.game;

import java.util.ArrayList;
import java.util.List;

/**
 * One player's waters. This is where a shot is judged.
 *
 * @param fleet the owner's ships, which are secret
 * @param view what the enemy has learned by firing at them
 */
public record Ocean(Fleet fleet, TargetView view) {
    /** An ocean that nobody has fired at yet. */
    public static Ocean of(Fleet fleet) {
        return new Ocean(fleet, TargetView.unexplored(fleet.rules()));
    }

    /** Judges a shot at a cell that has not been fired at. The sonar's reading is added later, by {@link #fire}. */
    public ShotResult resultAt(Coordinate cell) {
        Ship ship = fleet.shipAt(cell).orElse(null);
        if (ship == null) {
            return new ShotResult.Miss();
        }
        boolean isLastIntactCell = damage(ship) == ship.length() - 1;
        if (isLastIntactCell) {
            return new ShotResult.Sunk(ship);
        }
        return new ShotResult.Hit(fleet.rules().get(Rule.HITS) == Hits.NAMED ? ship.type() : null);
    }

    /** Returns the ocean after a volley at those cells. The shots land in order. */
    public Ocean fire(List<Coordinate> cells) {
        Ocean landed = this;
        List<Shot> shots = new ArrayList<>();
        for (Coordinate cell : cells) {
            Shot shot = new Shot(cell, landed.resultAt(cell));
            shots.add(shot);
            landed = new Ocean(fleet, landed.view.after(shot));
        }
        if (fleet.rules().get(Rule.SONAR) == Sonar.OFF) {
            return landed;
        }
        // The sonar ignores ship cells that have been hit, so it is read only after the whole volley has landed.
        shots.replaceAll(landed::withSonarReading);
        return new Ocean(fleet, view.after(shots));
    }

    /** Adds to a miss its distance from the nearest ship cell that has not been hit. */
    private Shot withSonarReading(Shot shot) {
        if (shot.result().isHit()) {
            return shot;
        }
        int range = fleet.rules().get(Rule.SONAR).range();
        int distance = 1;
        while (distance <= range
                && view.size().ring(shot.cell(), distance).stream().noneMatch(this::hidesShip)) {
            distance++;
        }
        return new Shot(shot.cell(), new ShotResult.Miss(distance, range));
    }

    private boolean hidesShip(Coordinate cell) {
        return !view.mark(cell).isShot() && fleet.shipAt(cell).isPresent();
    }

    /** How many of the ship's cells have been hit. */
    public int damage(Ship ship) {
        return (int)
                ship.cells().stream().filter(cell -> view.mark(cell).isShot()).count();
    }

    public boolean isDefeated() {
        return view.afloat().isEmpty();
    }
}
