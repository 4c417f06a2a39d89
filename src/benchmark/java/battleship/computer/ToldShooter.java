package battleship.computer;

import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Ship;
import battleship.game.Shot;
import battleship.game.ShotResult;
import battleship.game.TargetView;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * A yardstick that has been told a player's habit, as thousands of their fleets. It fires at the cell that most of
 * those which agree with the results have a ship on, and by their density once too few are left.
 */
final class ToldShooter implements Strategy {
    private static final int FEWEST_FLEETS = 40;

    private final List<Fleet> all;
    private final Strategy density;
    private List<Fleet> agreeing;

    /** For one game at a time. */
    ToldShooter(List<Fleet> fleets) {
        all = fleets;
        agreeing = fleets;
        density = DensityShooter.trainedOn(fleets);
    }

    @Override
    public List<Coordinate> aim(TargetView view, int shots, RandomGenerator random) {
        agreeing = view.shotCount() == 0
                ? all
                : agreeing.stream()
                        .filter(fleet -> agrees(fleet, view.shots().get(view.shotCount() - 1)))
                        .toList();
        if (agreeing.size() < FEWEST_FLEETS) {
            return density.aim(view, shots, random);
        }
        double[] counts = new double[view.size().area()];
        agreeing.stream()
                .limit(1000)
                .flatMap(fleet -> fleet.ships().stream())
                .flatMap(ship -> ship.cells().stream())
                .forEach(cell -> counts[view.size().indexOf(cell)]++);
        return new CellPicker(view).pick(counts, shots);
    }

    private static boolean agrees(Fleet fleet, Shot shot) {
        Optional<Ship> ship = fleet.shipAt(shot.cell());
        return shot.result() instanceof ShotResult.Sunk sunk
                ? ship.equals(Optional.of(sunk.wreck()))
                : ship.isPresent() == shot.result().isHit();
    }
}
