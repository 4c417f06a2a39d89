package battleship.screen.board;

import battleship.flow.scene.Board;
import battleship.flow.scene.Tile;
import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Ship;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.screen.canvas.Area;
import battleship.screen.widget.Frame;
import battleship.theme.Ink;
import battleship.theme.Palette;
import battleship.theme.Symbols;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A fleet's ships in a row: afloat in their owner's colour, damaged where that may be seen, or sunk. */
public record FleetStrip(Frame frame, Board board) {
    /** Each ship by itself, as wide as there is room for; or else a count for each type. */
    public void draw(Area area) {
        ShipSet all = board.known().rules().ships();
        for (int pitch = 3; pitch > 0; pitch--) {
            if (all.cells() * pitch + all.total() * (pitch > 1 ? 2 : 1) - 1 <= area.width()) {
                eachShip(area, pitch);
                return;
            }
        }
        if (all.cells() + all.total() + ShipType.CARRIER.length() <= area.height() * area.width()) {
            eachShip(area, 1);
            return;
        }

        Area rest = area.row(0);
        for (ShipType type : all.types()) {
            int afloat = board.known().afloat().count(type);
            String text = afloat + "x"
                    + Symbols.of(afloat > 0 ? Tile.SHIP : Tile.WRECK).repeat(type.length());
            rest = text.length() > rest.width() && rest.bottom() < area.bottom()
                    ? area.row(rest.y() - area.y() + 1)
                    : rest;
            rest = frame.canvas()
                    .write(rest, text, afloat > 0 ? Ink.of(board.owner().side()) : Ink.HIT_TEXT)
                    .after(1);
        }
    }

    private void eachShip(Area area, int pitch) {
        Area rest = area.row(0);
        for (List<Tile> ship : ships()) {
            int length = ship.size() * pitch;
            rest = length > rest.width() ? area.row(rest.y() - area.y() + 1) : rest;
            for (int along = 0; along < length; along++) {
                Tile tile = ship.get(along / pitch);
                part(rest, tile, along, length);
                rest = rest.after(1);
            }
            rest = rest.after(pitch > 1 ? 2 : 1);
        }
    }

    /** Of a hidden fleet, only the number of each type afloat is known. */
    private List<List<Tile>> ships() {
        Fleet fleet = board.fleet();
        if (fleet != null) {
            return fleet.ships().stream()
                    .sorted(Comparator.comparing(Ship::type))
                    .map(ship -> ship.cells().stream().map(this::damageAt).toList())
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

    private Tile damageAt(Coordinate cell) {
        return board.known().mark(cell).isShot() ? board.tile(cell) : Tile.SHIP;
    }

    /** A hull seen from the side, with its bridge a little aft of the middle. A wreck has none. */
    private void part(Area at, Tile tile, int along, int length) {
        if (tile == Tile.HIT || !frame.style().hasPixels()) {
            frame.canvas().write(at, Symbols.of(tile), ink(tile));
        } else if (at.height() > 0) {
            int bridge = Math.max(1, length / 4);
            int from = (length - bridge) / 2;
            boolean tall = tile == Tile.SHIP && along >= from && along < from + bridge;
            frame.canvas().pixel(at.x(), 2 * at.y(), tall ? ink(tile).foreground() : Palette.NONE);
            frame.canvas().pixel(at.x(), 2 * at.y() + 1, ink(tile).foreground());
        }
    }

    private Ink ink(Tile tile) {
        return tile == Tile.SHIP
                ? Ink.of(board.owner().side())
                : tile == Tile.HIT ? Ink.HIT : Ink.HIT_TEXT.in(Palette.EMBER, Palette.BACKDROP);
    }
}
