package battleship.computer;

import battleship.computer.odds.CandidatePlace;
import battleship.computer.odds.Candidates;
import battleship.computer.odds.Probability;
import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Ship;
import battleship.game.TargetView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;

/** The usual strong opponent, as a yardstick: it counts each ship's places through a cell, those with hits far more. */
public final class DensityShooter implements Strategy {
    private static final int WEIGHT_PER_HIT = 30;

    private record Key(int length, int column, int row, boolean vertical) {}

    private final ToDoubleFunction<CandidatePlace> weight;

    DensityShooter(ToDoubleFunction<CandidatePlace> weight) {
        this.weight = weight;
    }

    public static Strategy plain() {
        return new DensityShooter(place -> 1);
    }

    /** Weighs each place by how often it held a ship of that length in the fleets studied. */
    static Strategy trainedOn(List<Fleet> studied) {
        List<Ship> oneFleet = studied.get(0).ships();
        int[] shipsOfLength = new int[Candidates.LENGTHS];
        oneFleet.forEach(ship -> shipsOfLength[ship.length()]++);
        Map<Key, Integer> counts = new HashMap<>();
        for (Fleet fleet : studied) {
            for (Ship ship : fleet.ships()) {
                Coordinate origin = ship.origin();
                counts.merge(new Key(ship.length(), origin.column(), origin.row(), ship.vertical()), 1, Integer::sum);
            }
        }
        return new DensityShooter(place -> {
            Key key = new Key(place.length(), place.column(), place.row(), place.vertical());
            return (counts.getOrDefault(key, 0) + 1.0) / shipsOfLength[place.length()];
        });
    }

    @Override
    public List<Coordinate> aim(TargetView view, int shots, RandomGenerator random) {
        Candidates candidates = new Candidates(view);
        double[] scores = random.doubles(view.size().area(), 0, 1e-6).toArray();
        for (CandidatePlace place : candidates.all()) {
            double hitWeight = Probability.power(WEIGHT_PER_HIT, place.hits());
            place.addTo(scores, candidates.afloat(place.length()) * hitWeight * weight.applyAsDouble(place));
        }
        return new CellPicker(view).pick(scores, shots);
    }
}
