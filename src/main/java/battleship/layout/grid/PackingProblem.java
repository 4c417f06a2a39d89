package battleship.layout.grid;

import battleship.game.Fleet;
import battleship.game.Ship;
import battleship.game.Size;
import battleship.game.Spacing;
import java.util.ArrayList;
import java.util.List;

/** A fleet's remaining work as plain geometry: rectangles to lay on free cells. */
public final class PackingProblem {
    private final FreeCells grid;
    private final List<ShipGroup> groups;

    private PackingProblem(FreeCells grid, List<ShipGroup> groups) {
        this.grid = grid;
        this.groups = groups;
    }

    public static PackingProblem of(Fleet partial) {
        Size size = partial.rules().size();
        Spacing spacing = partial.rules().spacing();
        // The margin of a ship on the last row or column hangs over the ocean's edge.
        FreeCells grid = FreeCells.allFree(size.width() + spacing.gap(), size.height() + spacing.gap());
        for (Ship ship : partial.ships()) {
            grid.take(Block.of(ship, spacing));
        }
        return new PackingProblem(grid, unplacedGroups(partial));
    }

    private static List<ShipGroup> unplacedGroups(Fleet partial) {
        int[] countByLength = partial.unplaced().countsByLength();
        List<ShipGroup> groups = new ArrayList<>();
        for (int length = Shape.MAX_LENGTH; length > 0; length--) {
            if (countByLength[length] > 0) {
                groups.add(ShipGroup.of(
                        length, countByLength[length], partial.rules().spacing()));
            }
        }
        return List.copyOf(groups);
    }

    /** A copy, for the caller to work on. */
    public FreeCells newGrid() {
        return grid.copy();
    }

    /** Longest first, which is the order of placing. */
    public List<ShipGroup> groups() {
        return groups;
    }

    /** Where a ship of the group could lie if it were the only one to place. */
    public List<Block> places(ShipGroup group) {
        return grid.places(group);
    }

    /** How many free cells any layout leaves empty: negative when the ships need more than there are. */
    public int spareCells() {
        int spare = grid.count();
        for (ShipGroup group : groups) {
            spare -= group.count() * group.shipArea();
        }
        return spare;
    }

    public boolean eachShipHasAPlace() {
        return groups.stream().noneMatch(group -> places(group).isEmpty());
    }

    /** The same problem without the free cells that not even the shortest ship can cover. */
    public PackingProblem withoutUnreachableCells() {
        FreeCells reachable = FreeCells.allTaken(grid.width(), grid.height());
        for (Block place : places(groups.get(groups.size() - 1))) {
            reachable.release(place);
        }
        return new PackingProblem(reachable, groups);
    }
}
