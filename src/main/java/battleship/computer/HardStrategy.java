package battleship.computer;

import battleship.computer.hard.FleetHider;
import battleship.computer.hard.HabitEstimate;
import battleship.computer.hard.Scoring;
import battleship.computer.hard.ShipsByZone;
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
public final class HardStrategy implements Strategy {
    private static final WorkLimits LIMITS = new WorkLimits(500, 2, 1_000);

    private record Opening(Rules rules, ShipsByZone shipsByZone) {}

    /** A cache that depends on the rules alone. A bench and a review play thousands of moves. */
    private volatile @Nullable Opening opening;

    @Override
    public List<Coordinate> aim(TargetView view, int shots, RandomGenerator random) {
        HardScores position = scores(view);
        int batch = HardScores.shotsPerScoring(shots);
        CellPicker picker = new CellPicker(view);
        List<Coordinate> salvo = List.of();
        while (salvo.size() < shots) {
            position = position.beside(salvo);
            salvo = picker.pick(position.raisedAtRandom(random), Math.min(batch, shots - salvo.size()));
        }
        return salvo;
    }

    @Override
    public Fleet hide(Rules rules, RandomGenerator random) {
        return FleetHider.improve(Layouts.random(rules, random), random);
    }

    /** The scores for a single shot, or for the first of a salvo. */
    public HardScores scores(TargetView view) {
        Candidates candidates = new Candidates(view);
        Odds odds = Odds.of(candidates, LIMITS);
        return new HardScores(
                candidates, new HabitEstimate(view, candidates, odds, openingShipsByZone(view.rules())).chances());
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
