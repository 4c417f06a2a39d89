package battleship.layout;

import battleship.game.Fleet;
import battleship.game.Ship;
import battleship.game.Size;
import battleship.game.Spacing;
import java.util.Arrays;

/** The free cells of an ocean, a bit each. Ships kept apart also take the cells to their right and below. */
final class Grid {
    private final int gap;
    private final int[] rows;

    private Grid(int gap, int[] rows) {
        this.gap = gap;
        this.rows = rows;
    }

    static Grid around(Fleet fleet) {
        int gap = fleet.rules().spacing() == Spacing.APART ? 1 : 0;
        Size size = fleet.rules().size();
        int[] rows = new int[size.height() + gap];
        Arrays.fill(rows, (1 << (size.width() + gap)) - 1);
        Grid grid = new Grid(gap, rows);
        fleet.ships().forEach(grid::flip);
        return grid;
    }

    Grid copy() {
        return new Grid(gap, rows.clone());
    }

    int[] rows() {
        return rows;
    }

    int area(int length) {
        return (length + gap) * (1 + gap);
    }

    boolean admits(Ship ship) {
        int mask = mask(ship);
        int end = ship.end().row() + gap;
        for (int row = ship.origin().row(); row <= end; row++) {
            if (row >= rows.length || (rows[row] & mask) != mask) {
                return false;
            }
        }
        return true;
    }

    void flip(Ship ship) {
        for (int row = ship.origin().row(); row <= ship.end().row() + gap; row++) {
            rows[row] ^= mask(ship);
        }
    }

    private int mask(Ship ship) {
        int width = (ship.vertical() ? 1 : ship.length()) + gap;
        return ((1 << width) - 1) << ship.origin().column();
    }
}
