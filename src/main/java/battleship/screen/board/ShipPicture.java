package battleship.screen.board;

import battleship.flow.scene.Tile;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.screen.art.Sprite;
import battleship.screen.canvas.Area;
import battleship.screen.widget.Frame;
import battleship.theme.Ink;
import battleship.theme.Palette;
import battleship.theme.Style;
import battleship.theme.Symbols;

/** One ship by itself, as lists show it. */
public final class ShipPicture {
    private ShipPicture() {}

    /** The rows that each ship of a list may take. */
    public static int rowsEach(Style style, int rows, int ships) {
        return style.hasPixels() ? Math.max(1, Math.min(3, rows / ships)) : 1;
    }

    /** A ship that is absent is drawn as a shadow. */
    public static void draw(Frame frame, Area area, ShipType type, Side owner, boolean present) {
        int cellPixels = area.height() > 2 && area.width() >= 6 * ShipType.CARRIER.length() ? 6 : 4;
        if (area.height() > 1 && area.width() >= cellPixels * ShipType.CARRIER.length()) {
            Sprite.Tint tint = present ? Sprite.marked(Palette.of(owner)) : (letter, along, across) -> Palette.SLATE;
            Sprite.of(type, cellPixels).draw(frame.canvas(), area, false, tint);
        } else {
            String hull = (Symbols.of(present ? Tile.SHIP : Tile.PREVIEW) + " ")
                    .repeat(type.length())
                    .strip();
            hull = hull.length() > area.width() ? hull.replace(" ", "") : hull;
            frame.canvas()
                    .write(
                            area.row((area.height() - 1) / 2),
                            hull.length() > area.width() ? "" : hull,
                            present ? Ink.of(owner) : Ink.FAINT);
        }
    }
}
