package battleship.computer;

import battleship.computer.odds.Candidate;
import battleship.computer.odds.Candidates;
import battleship.computer.odds.Probability;
import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Place;
import battleship.game.TargetView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;

/** The usual strong opponent, as a yardstick: it counts each ship's places through a cell, those with hits far more. */
public final class DensityShooter implements Strategy {
    private static final int WEIGHT_PER_HIT = 30;

    private final ToDoubleFunction<Candidate> weight;

    DensityShooter(ToDoubleFunction<Candidate> weight) {
        this.weight = weight;
    }

    public static Strategy plain() {
        return new DensityShooter(candidate -> 1);
    }

    /** Weighs each place by how often it held a ship of that length in the fleets studied. */
    static Strategy trainedOn(List<Fleet> studied) {
        int[] shipsOfLength = studied.get(0).rules().ships().countsByLength();
        Map<Place, Integer> counts = new HashMap<>();
        studied.forEach(fleet -> Place.allOf(fleet).forEach(place -> counts.merge(place, 1, Integer::sum)));
        return new DensityShooter(
                candidate -> (counts.getOrDefault(candidate.place(), 0) + 1.0) / shipsOfLength[candidate.length()]);
    }

    @Override
    public List<Coordinate> aim(TargetView view, int shots, RandomGenerator random) {
        Candidates candidates = new Candidates(view);
        double[] scores = random.doubles(view.size().area(), 0, 1e-6).toArray();
        for (Candidate candidate : candidates.all()) {
            double hitWeight = Probability.power(WEIGHT_PER_HIT, candidate.hits());
            candidate.addTo(
                    scores, candidates.afloat(candidate.length()) * hitWeight * weight.applyAsDouble(candidate));
        }
        return new CellPicker(view).pick(scores, shots);
    }
}
