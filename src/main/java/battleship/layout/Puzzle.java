package battleship.layout;

import battleship.game.Fleet;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.Size;
import battleship.game.Spacing;
import java.util.ArrayList;
import java.util.List;

/** A fleet's remaining work as plain geometry: rectangles to lay on free cells. */
final class Puzzle {
    private final Grid grid;
    private final List<Squadron> squadrons;

    private Puzzle(Grid grid, List<Squadron> squadrons) {
        this.grid = grid;
        this.squadrons = squadrons;
    }

    static Puzzle of(Fleet partial) {
        Size size = partial.rules().size();
        Spacing spacing = partial.rules().spacing();
        // The margin of a ship on the last row or column hangs over the ocean's edge.
        Grid grid = Grid.allFree(size.width() + Shape.margin(spacing), size.height() + Shape.margin(spacing));
        for (Ship ship : partial.ships()) {
            grid.take(Block.of(ship, spacing));
        }
        return new Puzzle(grid, unplacedSquadrons(partial));
    }

    private static List<Squadron> unplacedSquadrons(Fleet partial) {
        int[] countByLength = new int[Shape.MAX_LENGTH + 1];
        for (ShipType type : ShipType.values()) {
            countByLength[type.length()] += partial.unplaced().count(type);
        }
        List<Squadron> squadrons = new ArrayList<>();
        for (int length = Shape.MAX_LENGTH; length > 0; length--) {
            if (countByLength[length] > 0) {
                squadrons.add(Squadron.of(
                        length, countByLength[length], partial.rules().spacing()));
            }
        }
        return List.copyOf(squadrons);
    }

    /** A copy, for the caller to work on. */
    Grid newGrid() {
        return grid.copy();
    }

    /** Longest first, which is the order of placing. */
    List<Squadron> squadrons() {
        return squadrons;
    }

    int shipCount() {
        int ships = 0;
        for (Squadron squadron : squadrons) {
            ships += squadron.count();
        }
        return ships;
    }

    /** Where a ship of the squadron could lie if it were the only one to place. */
    List<Block> places(Squadron squadron) {
        return Places.of(squadron, grid).toList();
    }

    /** How many free cells any layout leaves empty: negative when the ships need more than there are. */
    int spareCells() {
        int spare = grid.freeCells();
        for (Squadron squadron : squadrons) {
            spare -= squadron.count() * squadron.shipArea();
        }
        return spare;
    }

    boolean eachShipHasAPlace() {
        for (Squadron squadron : squadrons) {
            if (Places.of(squadron, grid).count() == 0) {
                return false;
            }
        }
        return true;
    }

    /** The same puzzle without the nooks that are too small for even the shortest ship. */
    Puzzle withoutNooks() {
        Grid reachable = Grid.allTaken(grid.width(), grid.height());
        for (Block place : places(squadrons.get(squadrons.size() - 1))) {
            reachable.release(place);
        }
        return new Puzzle(reachable, squadrons);
    }
}
