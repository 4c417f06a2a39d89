package battleship.computer;

import battleship.game.Coordinate;
import battleship.game.ShipType;
import battleship.game.TargetView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Follows up a hit like {@link EasyStrategy}, but searches along diagonals and skips the cells where no ship can lie.
 */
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

    /**
     * The length of the shortest ship afloat. Diagonals do not help to find one-cell ships, so those are left for last.
     */
    private static int period(TargetView view) {
        return view.afloat().types().stream()
                .mapToInt(ShipType::length)
                .filter(length -> length > 1)
                .min()
                .orElse(1);
    }

    /**
     * Evenly spaced diagonals, such as a checkerboard for period 2. A ship as long as the period always crosses one.
     */
    private record ParityPattern(int period, boolean rising, int offset) {
        /** The pattern of that period that needs the fewest shots among these cells. Ties are broken at random. */
        static ParityPattern sparsest(int period, List<Coordinate> cells, RandomGenerator random) {
            List<ParityPattern> patterns = new ArrayList<>();
            int first = random.nextInt(2 * period);
            for (int i = first; i < first + 2 * period; i++) {
                patterns.add(new ParityPattern(period, i % 2 == 0, i / 2 % period));
            }
            return patterns.stream()
                    .min(Comparator.comparingLong(
                            pattern -> cells.stream().filter(pattern::contains).count()))
                    .orElseThrow();
        }

        boolean contains(Coordinate cell) {
            return Math.floorMod(cell.column() + (rising ? cell.row() : -cell.row()), period) == offset;
        }
    }
}
