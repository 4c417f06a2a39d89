package battleship.computer;

import battleship.computer.hard.FleetHider;
import battleship.computer.hard.HabitEstimate;
import battleship.computer.hard.Scoring;
import battleship.computer.hard.ShipsByZone;
import battleship.computer.odds.CandidatePlace;
import battleship.computer.odds.Candidates;
import battleship.computer.odds.Odds;
import battleship.computer.odds.WorkLimits;
import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Rules;
import battleship.game.TargetView;
import battleship.layout.Layouts;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Works out the {@link Odds}, reweights them by its {@link HabitEstimate}, and fires by their {@link Scoring}. */
final class HardStrategy implements Strategy {
    private static final WorkLimits LIMITS = new WorkLimits(500, 2, 1_000);

    /** The share by which a score may be raised at random, so that games do not follow one pattern. */
    private static final double NOISE = 0.07;

    /** How often the scores are renewed within one salvo, at most. */
    private static final int RESCORINGS = 12;

    /** What remains of a place's chance once the salvo crosses it. A little, so that spare shots may still hit. */
    private static final double ONCE_CROSSED = 0.01;

    private record Opening(Rules rules, ShipsByZone shipsByZone) {}

    /** A cache that depends on the rules alone. It halves the wait for a bench or for the rating of a hiding place. */
    private volatile @Nullable Opening opening;

    @Override
    public List<Coordinate> aim(TargetView view, int shots, RandomGenerator random) {
        Candidates candidates = new Candidates(view);
        double[] chances = new HabitEstimate(
                        view, candidates, Odds.of(candidates, LIMITS), openingShipsByZone(view.rules()))
                .chances();
        int batch = (shots + RESCORINGS - 1) / RESCORINGS;
        CellPicker picker = new CellPicker(view);
        while (picker.count() < shots) {
            double[] scores = Scoring.of(candidates, chances);
            for (int cell = 0; cell < scores.length; cell++) {
                scores[cell] *= 1 + NOISE * random.nextDouble();
            }
            picker.pick(scores, Math.min(batch, shots - picker.count()));
            if (picker.count() < shots) {
                discountFound(candidates, chances, picker);
            }
        }
        return picker.cells();
    }

    @Override
    public Fleet hide(Rules rules, RandomGenerator random) {
        return FleetHider.improve(Layouts.random(rules, random), random);
    }

    /** One hit finds a ship, so the rest of a salvo should look elsewhere. */
    private static void discountFound(Candidates candidates, double[] chances, CellPicker picker) {
        for (CandidatePlace place : candidates.all()) {
            if (!place.isWounded() && picker.crosses(place)) {
                chances[place.id()] *= ONCE_CROSSED;
            }
        }
    }

    private ShipsByZone openingShipsByZone(Rules rules) {
        Opening known = opening;
        if (known == null || !known.rules().equals(rules)) {
            Candidates candidates = new Candidates(TargetView.unexplored(rules));
            known = new Opening(rules, new ShipsByZone(candidates, Odds.of(candidates, LIMITS)));
            opening = known;
        }
        return known.shipsByZone();
    }
}
