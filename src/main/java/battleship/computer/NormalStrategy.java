package battleship.computer;

import battleship.game.Coordinate;
import battleship.game.ShipType;
import battleship.game.TargetView;
import java.util.List;
import java.util.random.RandomGenerator;

/** Chases like {@link EasyStrategy}, but searches by parity and passes over the cells where no ship can lie. */
final class NormalStrategy implements Strategy {
    @Override
    public List<Coordinate> aim(TargetView view, int shots, RandomGenerator random) {
        Heatmap heatmap = Heatmap.of(view);
        List<Coordinate> possible = view.size().cells().stream()
                .filter(cell -> !heatmap.isImpossible(cell))
                .toList();
        ParityPattern pattern = ParityPattern.sparsest(period(view), possible, random);
        double[] scores = new double[view.size().area()];
        for (Coordinate cell : possible) {
            int chaseRank = EasyStrategy.chaseRank(view, cell);
            int rank = chaseRank > 0 ? 2 + chaseRank : pattern.contains(cell) ? 2 : 1;
            scores[view.size().indexOf(cell)] = rank + random.nextDouble();
        }
        return new CellPicker(view).pick(scores, shots);
    }

    /** Parity does not help against one-cell ships, so they are left for last. */
    private static int period(TargetView view) {
        return view.afloat().types().stream()
                .mapToInt(ShipType::length)
                .filter(length -> length > 1)
                .min()
                .orElse(1);
    }
}
