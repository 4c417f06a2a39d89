package battleship.screen.board;

import battleship.flow.scene.Tile;
import battleship.game.Coordinate;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.screen.art.Area;
import battleship.screen.art.Canvas;
import battleship.screen.art.Hull;
import battleship.screen.art.Stamp;
import battleship.screen.art.Tints;
import battleship.theme.Ink;
import battleship.theme.Palette;
import battleship.theme.Style;
import battleship.theme.Symbols;
import java.util.List;
import java.util.function.Predicate;

/** Draws a ship in an area of any size: as a picture if the terminal allows it, and otherwise as an outline. */
public record ShipArt(Canvas canvas, Style style) {
    /** How a ship looks in one state. Pictures use the tint, and outlines use the ink and the filling. */
    public record Look(Stamp.Tint tint, Ink ink, String filling) {
        public static final Look AFLOAT = new Look(Tints.AFLOAT, Ink.SHIP, "═");
        public static final Look WRECK = new Look(Tints.WRECK, Ink.WRECK, Symbols.of(Tile.WRECK));
        public static final Look ABSENT = new Look(Tints.ABSENT, Ink.FAINT, "─");

        static final Look REFUSED = new Look(Tints.REFUSED, Ink.ILLEGAL, "!");

        public static Look chosen(Side owner) {
            return new Look(Tints.chosen(owner), Ink.bandOf(owner), "■");
        }
    }

    /** Draws the ship, with fire on the cells that were hit. */
    public void draw(Area area, Ship ship, Look look, Predicate<Coordinate> hit) {
        if (style.hasPixels()) {
            Hull.draw(canvas, area, ship.type(), ship.vertical(), look.tint());
        } else {
            outline(area, look);
        }
        List<Coordinate> cells = ship.cells();
        int width = area.width() / (ship.vertical() ? 1 : cells.size());
        int height = area.height() / (ship.vertical() ? cells.size() : 1);
        for (int i = 0; i < cells.size(); i++) {
            if (hit.test(cells.get(i))) {
                Area cell = (ship.vertical() ? area.below(i * height) : area.after(i * width))
                        .left(width)
                        .top(height);
                burn(area, cell, ship);
            }
        }
    }

    private void burn(Area whole, Area cell, Ship ship) {
        Area core = CellArt.middle(cell).centre(2 - cell.width() % 2, 1);
        if (style.hasPixels()) {
            Stamp.Tint fire = (part, x, y) -> core.contains(x, y) && cell.height() > 1 ? Palette.YELLOW : Palette.RED;
            Stamp.Tint inCell = (part, x, y) -> cell.contains(x, y) ? fire.colour(part, x, y) : Palette.NONE;
            Hull.draw(canvas, whole, ship.type(), ship.vertical(), inCell);
        } else {
            canvas.fill(core, Symbols.of(Tile.HIT), Ink.HIT);
        }
    }

    private void outline(Area area, Look look) {
        for (int y = area.y(); y < area.bottom(); y++) {
            String parts = parts(area, y == area.y() ? 0 : y == area.bottom() - 1 ? 2 : 1)
                    .replace("?", look.filling());
            for (int x = area.x(); x < area.right(); x++) {
                int part = x == area.x() ? 0 : x == area.right() - 1 ? 2 : 1;
                canvas.write(x, y, parts.substring(part, part + 1), look.ink());
            }
        }
    }

    /**
     * The characters of one row of a ship's outline: its left, middle and right. A question mark stands for the
     * filling. The row is 0 for the top, 1 for any middle row and 2 for the bottom.
     */
    private static String parts(Area ship, int row) {
        if (ship.height() == 1) {
            return ship.width() > 2 ? "◄?►" : "??►";
        }
        return (ship.width() == 1
                        ? List.of("▲", "?", "▼")
                        : ship.width() == 2 ? List.of("/ \\", "? ?", "\\ /") : List.of("/?\\", "│?│", "\\?/"))
                .get(row);
    }

    /** Draws a ship horizontally for a list. Every type gets the same scale, at which a carrier would fit the area. */
    public void drawType(Area area, Ship ship, Look look, Predicate<Coordinate> hit) {
        int rows = style.hasPixels()
                ? Math.max(1, Math.min(area.height(), area.width() / ShipType.CARRIER.length() / 2))
                : 1;
        int cell = Math.min(Math.max(3, 2 * rows), area.width() / ShipType.CARRIER.length());
        Ship level = new Ship(ship.type(), new Coordinate(0, 0), false);
        draw(
                area.centre(area.width(), rows).left(cell * ship.length()),
                level,
                look,
                along -> hit.test(ship.cells().get(along.column())));
    }

    public void drawType(Area area, ShipType type, Look look) {
        drawType(area, new Ship(type, new Coordinate(0, 0), false), look, cell -> false);
    }
}
