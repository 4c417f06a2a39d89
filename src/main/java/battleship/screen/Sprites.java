package battleship.screen;

import battleship.flow.scene.Tile;
import battleship.theme.Ink;
import battleship.theme.Symbols;

/** How a cell looks, at each scale. */
final class Sprites {
    static final String LAST_SHOT = "‹";

    private Sprites() {}

    static Ink ink(Tile tile) {
        return switch (tile) {
            case WATER -> Ink.SEA;
            case SHIP -> Ink.SHIP;
            case PREVIEW -> Ink.LEGAL;
            case AIMED -> Ink.PICKED;
            case MISS -> Ink.MISS;
            case HIT -> Ink.HIT;
            case WRECK -> Ink.WRECK;
            case DEDUCED -> Ink.DEDUCED;
        };
    }

    static String small(Tile tile) {
        return Symbols.of(tile) + (tile == Tile.WRECK ? Symbols.of(tile) : " ");
    }

    static void tile(Frame frame, Area cell, Tile tile, Ink ink) {
        Canvas canvas = frame.canvas();
        canvas.fill(cell, tile == Tile.WRECK ? Symbols.of(tile) : " ", ink);
        // A cell of even size has no middle, so its symbol is drawn with four characters. ASCII has no such ring.
        boolean ring = tile == Tile.MISS && !frame.style().ascii();
        if (cell.height() == 2 && (tile == Tile.HIT || ring)) {
            canvas.centre(cell.row(0), tile == Tile.HIT ? "\\/" : "╭╮", ink);
            canvas.centre(cell.row(1), tile == Tile.HIT ? "/\\" : "╰╯", ink);
        } else {
            label(canvas, cell, Symbols.of(tile), ink);
        }
    }

    static void label(Canvas canvas, Area cell, String text, Ink ink) {
        canvas.centre(cell.row((cell.height() - 1) / 2), text, ink);
    }

    /** Draws the part of a ship's outline that falls on one of its cells. */
    static void hull(Frame frame, Area cell, Area ship, Ink ink) {
        String bow = frame.style().ascii() ? "/-\\" : "╭─╮";
        String stern = frame.style().ascii() ? "\\-/" : "╰─╯";
        for (int y = cell.y(); y < cell.bottom(); y++) {
            String parts = ship.height() == 1 ? "◄═►" : y == ship.y() ? bow : y == ship.bottom() - 1 ? stern : "│ │";
            for (int x = cell.x(); x < cell.right(); x++) {
                int part = x == ship.x() ? 0 : x == ship.right() - 1 ? 2 : 1;
                frame.canvas().write(x, y, parts.substring(part, part + 1), ink);
            }
        }
    }
}
