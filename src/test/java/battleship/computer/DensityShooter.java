package battleship.computer;

import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Ship;
import battleship.game.TargetView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;

/** The usual strong opponent, as a yardstick: it counts each ship's berths through a cell, those with hits far more. */
final class DensityShooter implements Strategy {
    private static final int PULL_OF_A_HIT = 30;

    private record Place(int length, int column, int row, boolean vertical) {}

    private final ToDoubleFunction<Berth> weight;

    private DensityShooter(ToDoubleFunction<Berth> weight) {
        this.weight = weight;
    }

    static Strategy plain() {
        return new DensityShooter(berth -> 1);
    }

    /** Weighs each berth by how often it held a ship of that length in the fleets studied. */
    static Strategy having(List<Fleet> studied) {
        List<Ship> oneFleet = studied.get(0).ships();
        int[] shipsOfLength = new int[Chart.LENGTHS];
        oneFleet.forEach(ship -> shipsOfLength[ship.length()]++);
        Map<Place, Integer> sightings = new HashMap<>();
        for (Fleet fleet : studied) {
            for (Ship ship : fleet.ships()) {
                Coordinate origin = ship.origin();
                sightings.merge(
                        new Place(ship.length(), origin.column(), origin.row(), ship.vertical()), 1, Integer::sum);
            }
        }
        return new DensityShooter(berth -> {
            Place place = new Place(berth.length(), berth.column(), berth.row(), berth.vertical());
            return (sightings.getOrDefault(place, 0) + 1.0) / shipsOfLength[berth.length()];
        });
    }

    @Override
    public List<Coordinate> aim(TargetView view, int shots, RandomGenerator random) {
        Chart chart = new Chart(view);
        double[] scores = random.doubles(view.size().area(), 0, 1e-6).toArray();
        for (Berth berth : chart.berths()) {
            double pull = Chances.power(PULL_OF_A_HIT, berth.hits());
            berth.addTo(scores, chart.afloat(berth.length()) * pull * weight.applyAsDouble(berth));
        }
        return Picker.best(view, scores, shots);
    }
}
