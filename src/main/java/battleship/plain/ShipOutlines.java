package battleship.plain;

import battleship.flow.scene.Board;
import battleship.flow.scene.Tile;
import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.Ship;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Shows where each ship and wreck of a board ends, so that those which touch do not merge. */
final class ShipOutlines {

    private final Map<Coordinate, Ship> ships = new HashMap<>();

    ShipOutlines(Board board) {
        board.known().wrecks().forEach(wreck -> wreck.cells().forEach(cell -> ships.put(cell, wreck)));
        board.size().cells().forEach(cell -> board.shipAt(cell).ifPresent(ship -> ships.put(cell, ship)));
    }

    /** What fills the column before a cell: a link along a row, or a piece of a bracket down a column. */
    String link(Coordinate cell, boolean ascii) {
        Ship ship = ships.get(cell);
        if (ship == null || (!ship.vertical() && cell.equals(ship.origin()))) {
            return " ";
        } else if (!ship.vertical()) {
            return "─";
        } else if (cell.equals(ship.origin())) {
            return ascii ? "/" : "╭";
        } else if (cell.equals(ship.end())) {
            return ascii ? "\\" : "╰";
        }
        return "│";
    }

    /** Where cells have no column between them, a ship that touches another is drawn with its two ends marked. */
    Optional<String> end(Coordinate cell, Tile tile) {
        Ship ship = ships.get(cell);
        if (ship == null || ship.length() == 1 || !touchesAnother(ship) || (tile != Tile.SHIP && tile != Tile.WRECK)) {
            return Optional.empty();
        }
        String ends = tile == Tile.WRECK ? "[]" : ship.vertical() ? "▲▼" : "◄►";
        int end = List.of(ship.origin(), ship.end()).indexOf(cell);
        return end < 0 ? Optional.empty() : Optional.of(ends.substring(end, end + 1));
    }

    private boolean touchesAnother(Ship ship) {
        return ship.cells().stream()
                .flatMap(cell -> Stream.of(Direction.values()).map(direction -> cell.step(direction, 1)))
                .anyMatch(cell -> ships.containsKey(cell) && !ship.covers(cell));
    }
}
