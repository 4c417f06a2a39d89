package battleship.habit;

import battleship.game.Coordinate;
import battleship.game.PastGame;
import battleship.game.Place;
import battleship.game.Size;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The context that a {@link Trait} needs in order to judge a place.
 *
 * @param lastGame the player's ships in the previous game, if it was on an ocean of this size
 * @param usedLines the whole rows and columns along which a ship lay in another game
 * @param ships the known ships of this game; a single hit stands for the ship that it struck
 */
public record Surroundings(Size size, List<Place> lastGame, Set<Place> usedLines, ShipMap map, List<Place> ships) {
    /**
     * The context for the game at that index. An index just past the last game stands for the next game. The map is
     * built from all the other games, even later ones, so that a past game is judged with nearly as much data as the
     * next game will be.
     */
    static Surroundings of(List<PastGame> games, int index, Size size) {
        List<Place> last = List.of();
        List<Place> others = new ArrayList<>();
        for (int game = 0; game < games.size(); game++) {
            if (game != index && games.get(game).size().equals(size)) {
                List<Place> places = Place.allOf(games.get(game).fleet());
                last = game == index - 1 ? places : last;
                others.addAll(places);
            }
        }
        Set<Place> lines = others.stream().map(Surroundings::lineOf).collect(Collectors.toSet());
        return new Surroundings(size, last, lines, new ShipMap(others, size), List.of());
    }

    static Place lineOf(Place place) {
        return place.isVertical()
                ? Place.from(place.left(), 0, Size.MAX_SIDE, true)
                : Place.from(0, place.top(), Size.MAX_SIDE, false);
    }

    public Surroundings with(List<Place> known) {
        return new Surroundings(size, lastGame, usedLines, map, known);
    }

    /** Whether another known ship meets the condition. One that overlaps the place counts as the same ship. */
    boolean hasOtherShip(Place place, Predicate<Place> condition) {
        for (Place ship : ships) {
            if (place.kingMovesTo(ship) > 0 && condition.test(ship)) {
                return true;
            }
        }
        return false;
    }

    /** A smoothed map of the cells that a player's ships have been on. It lets the rival learn an area of any shape. */
    public static final class ShipMap {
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

        /**
         * The lowest value among the place's cells: 1 if ships have been on them all, and 0 if one is far from any
         * ship.
         */
        double familiarity(Place place) {
            double lowest = 1;
            for (Coordinate cell : place.cells()) {
                lowest = Math.min(lowest, values[size.indexOf(cell)]);
            }
            return lowest;
        }
    }
}
