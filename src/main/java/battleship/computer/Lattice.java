package battleship.computer;

import battleship.game.Coordinate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;

/** Every so-manyth diagonal. No ship as long as the period can lie between the cells of a lattice. */
record Lattice(int period, boolean rising, int offset) {
    /** The lattice for that length with the fewest of the cells on it; chance decides among equals. */
    static Lattice sparsest(int period, List<Coordinate> cells, RandomGenerator random) {
        List<Lattice> lattices = new ArrayList<>();
        int first = random.nextInt(2 * period);
        for (int i = first; i < first + 2 * period; i++) {
            lattices.add(new Lattice(period, i % 2 == 0, i / 2 % period));
        }
        return lattices.stream()
                .min(Comparator.comparingLong(
                        lattice -> cells.stream().filter(lattice::contains).count()))
                .orElseThrow();
    }

    boolean contains(Coordinate cell) {
        return Math.floorMod(cell.column() + (rising ? cell.row() : -cell.row()), period) == offset;
    }
}
