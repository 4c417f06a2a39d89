package battleship.computer;

import battleship.game.Coordinate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;

/** Every so-manyth diagonal: a checkerboard for period 2. No ship as long as the period can lie between its cells. */
record ParityPattern(int period, boolean rising, int offset) {
    /** The pattern for that length with the fewest of the cells on it; chance decides among equals. */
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
