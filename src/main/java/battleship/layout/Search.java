package battleship.layout;

import battleship.game.Coordinate;
import battleship.game.Ship;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import java.util.ArrayList;
import java.util.List;

/** Backtracks on the first free cell: a ship starts there, or the cell is wasted. */
final class Search {
    private final Grid grid;
    private final ShipSet ships;
    private final List<Ship> placed = new ArrayList<>();
    private int steps = 500_000;

    Search(Grid grid, ShipSet ships) {
        this.grid = grid;
        this.ships = ships;
    }

    List<Ship> placed() {
        return placed;
    }

    Fit run() {
        int spare = 0;
        for (int row : grid.rows()) {
            spare += Integer.bitCount(row);
        }
        for (ShipType type : ships.types()) {
            spare -= ships.count(type) * grid.area(type.length());
        }
        if (spare < 0) {
            return Fit.TOO_LITTLE_ROOM;
        }
        if (fill(0, ships, spare)) {
            return Fit.FITS;
        }
        return steps < 0 ? Fit.TOO_CROWDED_TO_TELL : Fit.NO_LAYOUT;
    }

    private boolean fill(int from, ShipSet left, int spare) {
        if (left.isEmpty()) {
            return true;
        }
        if (spare < 0 || --steps < 0) {
            return false;
        }
        int[] rows = grid.rows();
        int row = from;
        while (rows[row] == 0) {
            row++;
        }
        Coordinate cell = new Coordinate(Integer.numberOfTrailingZeros(rows[row]), row);
        for (ShipType type : left.types()) {
            for (int turn = 0; turn < Math.min(2, type.length()); turn++) {
                Ship ship = new Ship(type, cell, turn == 1);
                if (grid.admits(ship)) {
                    grid.flip(ship);
                    if (fill(row, left.without(type), spare)) {
                        return placed.add(ship);
                    }
                    grid.flip(ship);
                }
            }
        }
        rows[row] ^= 1 << cell.column();
        boolean filled = fill(row, left, spare - 1);
        rows[row] ^= 1 << cell.column();
        return filled;
    }
}
