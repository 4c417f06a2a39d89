package battleship.screen.board;

import battleship.flow.scene.Board;
import battleship.flow.scene.Tile;
import battleship.game.Fleet;
import battleship.game.Ship;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.screen.art.Area;
import battleship.screen.widget.Frame;
import battleship.theme.Ink;
import battleship.theme.Symbols;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Draws a fleet in one row, with a mark for each cell of each ship: afloat, hit or sunk. */
public record FleetStrip(Frame frame, Board board) {
    /** Draws every ship if there is room, or else a count for each type. If neither fits, it draws nothing. */
    public void draw(Area row) {
        ShipSet all = board.known().rules().ships();
        Area rest = row;
        if (all.cells() + all.total() - 1 <= row.width()) {
            int gap = all.cells() + 2 * all.total() <= row.width() ? 2 : 1;
            for (List<Tile> ship : ships()) {
                rest = drawShip(rest, ship);
                rest = frame.canvas().write(rest, " ".repeat(Math.min(gap, rest.width())), Ink.PLAIN);
            }
        } else if (all.types().stream()
                                .mapToInt(type -> count(type).length() + type.length() + 1)
                                .sum()
                        - 1
                <= row.width()) {
            for (ShipType type : all.types()) {
                Tile tile = board.known().afloat().count(type) > 0 ? Tile.SHIP : Tile.WRECK;
                rest = drawShip(
                        frame.canvas().write(rest, count(type), Ink.FAINT), Collections.nCopies(type.length(), tile));
                rest = frame.canvas().write(rest, " ", Ink.PLAIN);
            }
        }
    }

    private String count(ShipType type) {
        return board.known().afloat().count(type) + ":";
    }

    /** Draws one ship, and returns the rest of the row. */
    public Area drawShip(Area row, List<Tile> cells) {
        Area rest = row;
        for (Tile tile : cells) {
            rest = switch (tile) {
                case HIT -> frame.canvas().write(rest, frame.style().isRich() ? "×" : Symbols.of(tile), Ink.HIT);
                case WRECK -> frame.canvas().write(rest, "×", Ink.LOST);
                default -> frame.canvas().write(rest, "▪", Ink.of(board.owner().side()));
            };
        }
        return rest;
    }

    public List<Tile> cellsOf(Ship ship) {
        return ship.cells().stream()
                .map(cell -> board.known().mark(cell).isShot() ? board.tile(cell) : Tile.SHIP)
                .toList();
    }

    /** The tiles of each ship. For a hidden fleet, they show only which ships are sunk. */
    private List<List<Tile>> ships() {
        Fleet fleet = board.fleet();
        if (fleet != null) {
            return fleet.ships().stream()
                    .sorted(Comparator.comparing(Ship::type))
                    .map(this::cellsOf)
                    .toList();
        }
        List<List<Tile>> ships = new ArrayList<>();
        ShipSet all = board.known().rules().ships();
        for (ShipType type : all.types()) {
            for (int i = 0; i < all.count(type); i++) {
                ships.add(Collections.nCopies(
                        type.length(), i < board.known().afloat().count(type) ? Tile.SHIP : Tile.WRECK));
            }
        }
        return ships;
    }
}
