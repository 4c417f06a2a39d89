package battleship.screen;

import battleship.flow.Board;
import battleship.flow.View;
import battleship.game.Fleet;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.terminal.Ink;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A fleet type by type: how many ships are afloat, or while placing, how many are placed. */
final class FleetStatus {
    private FleetStatus() {}

    static void draw(Frame frame, Board board, Area room, @Nullable Fleet placing) {
        if (placing == null && frame.scene().view() instanceof View.Placement) {
            return;
        }
        ShipSet all = board.known().rules().ships();
        List<ShipType> types = all.types();
        Area area = room.inset(1, 0);
        int x = area.x();
        int y = area.y();
        for (ShipType type : types) {
            int count = placing == null
                    ? board.known().afloat().count(type)
                    : all.count(type) - placing.unplaced().count(type);
            boolean next = placing != null
                    && !placing.isComplete()
                    && placing.unplaced().types().get(0) == type;
            Ink ink = next ? Ink.ACCENT : count == 0 ? Ink.FAINT : Ink.PLAIN;
            String glyph = count > 0 ? "■" : placing == null ? "#" : "□";
            Ink hull = count > 0 ? Ink.SHIP_TEXT : placing == null ? Ink.HIT_TEXT : ink;
            String tally = all.count(type) == 1 ? "" : " " + count + "/" + all.count(type);
            if (area.height() >= types.size()) {
                int start = area.right() - type.length();
                Area name = new Area(area.x(), y, start - area.x() - 1 - tally.length(), 1);
                frame.canvas().write(name, frame.words().name(type), ink);
                frame.canvas().write(name.right(), y, tally, ink);
                frame.canvas().write(start, y++, glyph.repeat(type.length()), hull);
                continue;
            }
            if (x + type.length() + tally.length() > area.right()) {
                x = area.x();
                y++;
            }
            if (y < area.bottom()) {
                x = frame.canvas().write(x, y, glyph.repeat(type.length()), hull);
                x = frame.canvas().write(x, y, tally + " ", ink);
            }
        }
    }
}
