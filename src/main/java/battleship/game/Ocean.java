package battleship.game;

import java.util.ArrayList;
import java.util.List;

/** One player's waters: the secret fleet, and what the enemy has learnt of it. */
public record Ocean(Fleet fleet, TargetView view) {
    public static Ocean of(Fleet fleet) {
        return new Ocean(fleet, TargetView.unexplored(fleet.rules()));
    }

    /** What a shot at a cell not yet fired at would be answered, but for the sonar. */
    public ShotResult resultAt(Coordinate cell) {
        Ship ship = fleet.shipAt(cell).orElse(null);
        if (ship == null) {
            return new ShotResult.Miss();
        }
        return damage(ship) == ship.length() - 1
                ? new ShotResult.Sunk(ship)
                : fleet.rules().get(Rule.HITS).on(ship);
    }

    public Ocean fire(Coordinate cell) {
        return fire(List.of(cell));
    }

    /** The sonar listens once the whole volley has landed. */
    public Ocean fire(List<Coordinate> cells) {
        Ocean landed = this;
        List<Shot> shots = new ArrayList<>(cells.size());
        for (Coordinate cell : cells) {
            Shot shot = new Shot(cell, landed.resultAt(cell));
            shots.add(shot);
            landed = new Ocean(fleet, landed.view.after(shot));
        }
        Sonar sonar = fleet.rules().get(Rule.SONAR);
        if (sonar == Sonar.OFF) {
            return landed;
        }
        Ocean heard = landed;
        shots.replaceAll(shot -> shot.result().isHit() ? shot : new Shot(shot.cell(), sonar.from(shot.cell(), heard)));
        return new Ocean(fleet, view.after(shots));
    }

    boolean hidesShip(Coordinate cell) {
        return fleet.shipAt(cell).isPresent() && !view.mark(cell).isShot();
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
