package battleship.layout;

import battleship.game.Fleet;
import battleship.game.Place;
import java.util.ArrayList;
import java.util.List;

/** The ships that a fleet has still to place, and the cells that are free for them. */
final class PackingProblem {
    /**
     * The unplaced ships of one length. Their types make no difference to where they fit.
     *
     * @param places where one of them could lie if it were the only ship left to place
     */
    record Group(int length, int count, List<Place> places) {}

    private final FreeCells grid;
    private final List<Group> groups;

    private PackingProblem(FreeCells grid, List<Group> groups) {
        this.grid = grid;
        this.groups = groups;
    }

    static PackingProblem of(Fleet partial) {
        FreeCells grid = FreeCells.around(partial);
        int[] counts = partial.unplaced().countsByLength();
        List<Group> groups = new ArrayList<>();
        for (int length = counts.length - 1; length > 0; length--) {
            if (counts[length] > 0) {
                List<Place> places = Place.all(length, partial.rules().size());
                groups.add(new Group(
                        length,
                        counts[length],
                        places.stream().filter(grid::admits).toList()));
            }
        }
        return new PackingProblem(grid, groups);
    }

    /** A copy of the free cells, for the caller to change. */
    FreeCells newGrid() {
        return grid.copy();
    }

    /** The longest ships come first, which is the order of placing. */
    List<Group> groups() {
        return groups;
    }

    /** How many free cells a layout leaves empty. It is negative when the ships need more cells than there are. */
    int spareCells() {
        return grid.count()
                - groups.stream()
                        .mapToInt(group -> group.count() * grid.cellsClaimedBy(group.length()))
                        .sum();
    }

    /** The same problem without the free cells that not even the shortest ship can cover. */
    PackingProblem withoutUnreachableCells() {
        FreeCells reachable = grid.allTaken();
        groups.get(groups.size() - 1).places().forEach(reachable::release);
        return new PackingProblem(reachable, groups);
    }
}
