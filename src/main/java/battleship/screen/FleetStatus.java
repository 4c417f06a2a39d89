package battleship.screen;

import battleship.flow.scene.Board;
import battleship.flow.scene.Tile;
import battleship.flow.scene.View;
import battleship.game.Fleet;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.theme.Ink;
import battleship.theme.Symbols;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A fleet type by type: how many ships are afloat, or while placing, how many are placed.
 *
 * @param placing the fleet being placed on that board, if there is one
 */
record FleetStatus(Frame frame, Board board, @Nullable Fleet placing) {
    void draw(Area room) {
        if (placing == null && frame.scene().view() instanceof View.Placement) {
            return;
        }
        Area area = room.inset(1, 0);
        List<ShipType> types = all().types();
        if (area.height() < types.size()) {
            hullsAlone(area, types);
            return;
        }
        for (int i = 0; i < types.size(); i++) {
            named(area.row(i), types.get(i));
        }
    }

    private void named(Area row, ShipType type) {
        int hullStart = row.right() - type.length();
        Area name =
                new Area(row.x(), row.y(), hullStart - row.x() - 1 - tally(type).length(), 1);
        frame.canvas().write(name, frame.texts().name(type), ink(type));
        frame.canvas().write(name.right(), row.y(), tally(type), ink(type));
        hull(hullStart, row.y(), type);
    }

    private void hullsAlone(Area area, List<ShipType> types) {
        int x = area.x();
        int y = area.y();
        for (ShipType type : types) {
            if (x + type.length() + tally(type).length() > area.right()) {
                x = area.x();
                y++;
            }
            if (y < area.bottom()) {
                x = frame.canvas().write(hull(x, y, type), y, tally(type) + " ", ink(type));
            }
        }
    }

    /** Returns the column after it. */
    private int hull(int x, int y, ShipType type) {
        Tile tile = count(type) > 0 ? Tile.SHIP : placing == null ? Tile.WRECK : Tile.PREVIEW;
        Ink ink = tile == Tile.SHIP ? Ink.SHIP_TEXT : tile == Tile.WRECK ? Ink.HIT_TEXT : ink(type);
        return frame.canvas().write(x, y, Symbols.of(tile).repeat(type.length()), ink);
    }

    private Ink ink(ShipType type) {
        boolean next = placing != null && placing.unplaced().types().indexOf(type) == 0;
        return next ? Ink.ACCENT : count(type) == 0 ? Ink.FAINT : Ink.PLAIN;
    }

    private String tally(ShipType type) {
        return all().count(type) == 1 ? "" : " " + count(type) + "/" + all().count(type);
    }

    private int count(ShipType type) {
        return placing == null
                ? board.known().afloat().count(type)
                : all().count(type) - placing.unplaced().count(type);
    }

    private ShipSet all() {
        return board.known().rules().ships();
    }
}
