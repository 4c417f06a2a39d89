package battleship.habit;

import battleship.game.PastGame;
import battleship.game.Place;
import battleship.game.Size;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/** What a {@link Trait} needs to know beside the place itself: the player's earlier fleets on this ocean, and their other ships. */
public final class Surroundings {
    private final Size size;
    private final List<Place> lastPlaces;
    private final BitSet usedCells;
    private final BitSet usedLines;
    private final List<Place> ships;

    private Surroundings(Size size, List<Place> lastPlaces, BitSet usedCells, BitSet usedLines, List<Place> ships) {
        this.size = size;
        this.lastPlaces = lastPlaces;
        this.usedCells = usedCells;
        this.usedLines = usedLines;
        this.ships = ships;
    }

    /** Before any ship is known. */
    static Surroundings after(List<PastGame> earlier, Size size) {
        List<Place> last = List.of();
        BitSet cells = new BitSet();
        BitSet lines = new BitSet();
        for (PastGame game : earlier) {
            last = game.size().equals(size) ? Place.allOf(game.fleet()) : List.of();
            for (Place place : last) {
                place.cells().forEach(cell -> cells.set(size.indexOf(cell)));
                lines.set(lineOf(place));
            }
        }
        return new Surroundings(size, last, cells, lines, List.of());
    }

    private static int lineOf(Place place) {
        return place.isVertical() ? Size.MAX_SIDE + place.left() : place.top();
    }

    /** With as many ships as are known. A hit stands for its ship. */
    public Surroundings with(List<Place> known) {
        return new Surroundings(size, lastPlaces, usedCells, usedLines, known);
    }

    Size size() {
        return size;
    }

    boolean wasInLastGame(Place place) {
        return lastPlaces.contains(place);
    }

    boolean isInUsedLine(Place place) {
        return usedLines.get(lineOf(place));
    }

    int unusedCellsOf(Place place) {
        int unused = 0;
        for (int row = place.top(); row <= place.bottom(); row++) {
            for (int column = place.left(); column <= place.right(); column++) {
                unused += usedCells.get(row * size.width() + column) ? 0 : 1;
            }
        }
        return unused;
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
