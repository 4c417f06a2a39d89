package battleship.layout.fit;

import battleship.layout.grid.Block;
import battleship.layout.grid.FreeCells;
import battleship.layout.grid.PackingProblem;
import battleship.layout.grid.Shape;
import battleship.layout.grid.ShipGroup;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Prunes the search. For each {@link Colouring}, the slack is the number of free painted cells beyond those that the
 * unplaced ships must cover. Once any slack is negative, no layout can follow.
 */
final class ColouringBounds {
    /** Each one slows every step of the search, and the looser ones seldom run out. */
    private static final int BOUNDS_KEPT = 12;

    private final List<Bound> bounds;

    /** Each ship must have a place. */
    ColouringBounds(PackingProblem problem) {
        List<Bound> all = new ArrayList<>();
        for (Colouring colouring : Colouring.all()) {
            all.add(new Bound(colouring.paint(problem)));
        }
        for (ShipGroup group : problem.groups()) {
            List<Block> places = problem.places(group);
            all.forEach(bound -> bound.reserve(group, places));
        }
        all.sort(Comparator.comparingInt(bound -> bound.slack));
        bounds = List.copyOf(all.subList(0, BOUNDS_KEPT));
    }

    boolean isViolated() {
        for (Bound bound : bounds) {
            if (bound.slack < 0) {
                return true;
            }
        }
        return false;
    }

    void lay(Block block) {
        for (Bound bound : bounds) {
            bound.slack -= bound.excess(block);
        }
    }

    void takeBack(Block block) {
        for (Bound bound : bounds) {
            bound.slack += bound.excess(block);
        }
    }

    private static final class Bound {
        private final FreeCells painted;
        private final int[] reservedByLength = new int[Shape.MAX_LENGTH + 1];
        private int slack;

        Bound(FreeCells painted) {
            this.painted = painted;
            this.slack = painted.count();
        }

        /** Sets aside, for each ship, the fewest painted cells that it can cover. */
        void reserve(ShipGroup group, List<Block> places) {
            int fewest = places.stream().mapToInt(painted::countUnder).min().orElseThrow();
            reservedByLength[group.length()] = fewest;
            slack -= fewest * group.count();
        }

        int excess(Block block) {
            return painted.countUnder(block) - reservedByLength[block.length()];
        }
    }
}
