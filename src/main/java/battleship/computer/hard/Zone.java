package battleship.computer.hard;

import battleship.computer.odds.CandidatePlace;
import battleship.game.Coordinate;
import battleship.game.Ship;
import battleship.game.Size;

/** Where a ship lies with regard to the ocean's edge. */
enum Zone {
    /** Along the edge, with all its cells. */
    RIM,
    /** On the edge with one end only. */
    END_ON_RIM,
    INNER;

    static Zone of(CandidatePlace place, Size size) {
        return of(place.column(), place.row(), place.lastColumn(), place.lastRow(), size);
    }

    static Zone of(Ship ship, Size size) {
        Coordinate end = ship.end();
        return of(ship.origin().column(), ship.origin().row(), end.column(), end.row(), size);
    }

    private static Zone of(int left, int top, int right, int bottom, Size size) {
        int lastColumn = size.width() - 1;
        int lastRow = size.height() - 1;
        if (right == 0 || bottom == 0 || left == lastColumn || top == lastRow) {
            return RIM;
        }
        return left == 0 || top == 0 || right == lastColumn || bottom == lastRow ? END_ON_RIM : INNER;
    }
}
