package battleship.computer;

import battleship.game.Coordinate;
import battleship.game.ShipType;
import battleship.game.TargetView;
import java.util.List;
import java.util.random.RandomGenerator;

/** Chases like {@link Easy}, but hunts on a lattice and passes over the cells where no ship can lie. */
final class Normal implements Strategy {
    @Override
    public List<Coordinate> aim(TargetView view, int shots, RandomGenerator random) {
        Heatmap heatmap = Heatmap.of(view);
        List<Coordinate> possible = view.size().cells().stream()
                .filter(cell -> !heatmap.isImpossible(cell))
                .toList();
        Lattice lattice = Lattice.sparsest(period(view), possible, random);
        double[] scores = new double[view.size().area()];
        for (Coordinate cell : possible) {
            int lead = Easy.lead(view, cell);
            int rank = lead > 0 ? 2 + lead : lattice.contains(cell) ? 2 : 1;
            scores[view.size().indexOf(cell)] = rank + random.nextDouble();
        }
        return Picker.best(view, scores, shots);
    }

    /** No lattice helps against one-cell ships, so they are left for last. */
    private static int period(TargetView view) {
        return view.afloat().types().stream()
                .mapToInt(ShipType::length)
                .filter(length -> length > 1)
                .min()
                .orElse(1);
    }
}
