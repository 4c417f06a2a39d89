package battleship.habit;

import battleship.game.PastGame;
import battleship.game.Place;
import battleship.game.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * What a {@link Trait} needs to know beside the place itself.
 *
 * @param lastGame the player's ships in the game before, if it was on this ocean
 * @param usedLines the rows and columns that a ship of another game lay along, each as a place across the ocean
 * @param ships those of this game that are known; a hit stands for its ship
 */
public record Surroundings(Size size, List<Place> lastGame, Set<Place> usedLines, ShipMap map, List<Place> ships) {
    /**
     * For the game at that index, or for the next one if the index is the number of games. The map is made of all the other
     * games, later ones included, so that it is tested at nearly the size at which it will be used.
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

    /** A known ship that overlaps the place is taken for the one that lies there. */
    boolean hasOtherShip(Place place, Predicate<Place> condition) {
        for (Place ship : ships) {
            if (place.kingMovesTo(ship) > 0 && condition.test(ship)) {
                return true;
            }
        }
        return false;
    }
}
