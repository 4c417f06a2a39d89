package battleship.habit;

import battleship.game.Coordinate;
import battleship.game.Place;
import battleship.game.Size;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** A smoothed map of the cells that a player's ships have been on. It lets the rival learn an area of any shape. */
public final class ShipMap {
    private final Size size;
    private final double[] values;

    ShipMap(List<Place> ships, Size size) {
        this.size = size;
        Set<Coordinate> used = new HashSet<>();
        ships.forEach(ship -> used.addAll(ship.cells()));
        values = size.cells().stream()
                .mapToDouble(cell -> used.contains(cell) ? 1 : shareUsedAround(cell, used))
                .toArray();
    }

    /** A few fleets leave gaps in any area, so an unused cell is judged by the 3x3 square around it. */
    private double shareUsedAround(Coordinate cell, Set<Coordinate> used) {
        return IntStream.range(0, 9)
                .mapToObj(i -> new Coordinate(cell.column() + i % 3 - 1, cell.row() + i / 3 - 1))
                .filter(size::contains)
                .mapToInt(near -> used.contains(near) ? 1 : 0)
                .average()
                .orElseThrow();
    }

    /** The lowest value among the place's cells: 1 if all have been used, and 0 if one is far from any that has. */
    double familiarity(Place place) {
        double lowest = 1;
        for (Coordinate cell : place.cells()) {
            lowest = Math.min(lowest, values[size.indexOf(cell)]);
        }
        return lowest;
    }
}
