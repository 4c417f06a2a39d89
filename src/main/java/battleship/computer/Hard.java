package battleship.computer;

import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Rules;
import battleship.game.TargetView;
import battleship.layout.Layouts;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Works out the {@link Odds}, bends them by its {@link Hunch} of the opponent, and fires by their {@link Scoring}. */
final class Hard implements Strategy {
    private static final Effort EFFORT = new Effort(500, 2, 1_000);

    /** The share by which luck may raise a score, so that games do not follow one pattern. */
    private static final double WHIM = 0.07;

    /** How often the scores are renewed within one salvo, at most. */
    private static final int RESCORINGS = 12;

    /** What remains of a berth's chance once the salvo crosses it. A little, so that spare shots may still hit. */
    private static final double ONCE_CROSSED = 0.01;

    private record Opening(Rules rules, Spread spread) {}

    /** Saves work only: it depends on nothing but the rules. */
    private volatile @Nullable Opening opening;

    @Override
    public List<Coordinate> aim(TargetView view, int shots, RandomGenerator random) {
        Chart chart = new Chart(view);
        double[] chances = new Hunch(view, chart, Odds.of(chart, EFFORT), openingSpread(view.rules())).chances();
        int batch = (shots + RESCORINGS - 1) / RESCORINGS;
        Picker picker = new Picker(view);
        while (picker.count() < shots) {
            double[] scores = Scoring.of(chart, chances);
            for (int cell = 0; cell < scores.length; cell++) {
                scores[cell] *= 1 + WHIM * random.nextDouble();
            }
            picker.pick(scores, Math.min(batch, shots - picker.count()));
            if (picker.count() < shots) {
                discountFound(chart, chances, picker);
            }
        }
        return picker.cells();
    }

    @Override
    public Fleet hide(Rules rules, RandomGenerator random) {
        return Hideout.improve(Layouts.random(rules, random), random);
    }

    /** One hit finds a ship, so the rest of a salvo should look elsewhere. */
    private static void discountFound(Chart chart, double[] chances, Picker picker) {
        for (Berth berth : chart.berths()) {
            if (!berth.isStruck() && picker.crosses(berth)) {
                chances[berth.id()] *= ONCE_CROSSED;
            }
        }
    }

    private Spread openingSpread(Rules rules) {
        Opening known = opening;
        if (known == null || !known.rules().equals(rules)) {
            Chart chart = new Chart(TargetView.unexplored(rules));
            known = new Opening(rules, new Spread(chart, Odds.of(chart, EFFORT)));
            opening = known;
        }
        return known.spread();
    }
}
