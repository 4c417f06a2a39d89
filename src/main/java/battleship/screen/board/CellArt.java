package battleship.screen.board;

import battleship.flow.scene.Tile;
import battleship.game.Side;
import battleship.screen.art.Area;
import battleship.screen.art.Canvas;
import battleship.screen.art.Marks;
import battleship.theme.Ink;
import battleship.theme.Palette;
import battleship.theme.Style;
import battleship.theme.Symbols;

/** One cell in any shape: as a picture where the terminal and the cell allow one, and else as a symbol. */
record CellArt(Canvas canvas, Style style) {
    private static final String LAST_SHOT = "‹";

    static Area middle(Area cell) {
        return cell.row((cell.height() - 1) / 2);
    }

    /** The water under a wreck is spent too, so that only what is left to search is light. */
    void ground(Area cell, Tile tile, int sea) {
        if (tile == Tile.WRECK) {
            canvas.fill(cell, " ", Ink.MISS);
        } else {
            water(cell, sea);
        }
    }

    /** Where neighbours cannot differ in shade, a dot tells them apart; without colour, the water itself is hatched. */
    private void water(Area cell, int sea) {
        Ink ink = Ink.WATER.in(Ink.WATER.foreground(), sea);
        canvas.fill(cell, " ", ink);
        if (style.colours() == Style.Colours.NONE) {
            canvas.fill(
                    cell.left(Math.max(1, cell.width() - 1)).top(Math.max(1, cell.height() - 1)),
                    style.ascii() ? ":" : "░",
                    ink);
        } else if (style.colours() != Style.Colours.TRUE) {
            canvas.centre(middle(cell), Symbols.of(Tile.WATER), ink);
        }
    }

    /** A miss, surely water, a hit, an aim or a mark of the review. A hit lies on whatever water was drawn there. */
    void mark(Area cell, Tile tile, boolean last) {
        Ink ink = switch (tile) {
            case HIT -> Ink.HIT;
            case AIMED -> Ink.AIMED;
            case WORSE -> Ink.ILLEGAL;
            case BETTER -> Ink.LEGAL;
            default -> Ink.MISS;
        };
        boolean picture = style.hasPixels() && cell.height() > 1;
        if (tile == Tile.HIT && picture) {
            Marks.hit(canvas, cell, last ? Palette.WHITE : Palette.YELLOW);
            return;
        }
        if (tile == Tile.MISS && style.hasPixels()) {
            ink = ink.in(last ? Palette.LAST_RIPPLE : Palette.RIPPLE, ink.background());
        }
        canvas.fill(cell, " ", ink);
        if (tile == Tile.MISS && picture) {
            Marks.miss(canvas, cell, ink.foreground());
        } else {
            canvas.centre(middle(cell), symbol(tile, cell.width()), ink);
        }
        if (last && !style.hasPixels() && cell.width() > 1) {
            canvas.write(middle(cell).lastColumns(1), LAST_SHOT, ink);
        }
    }

    /** What a shot told, in place of its mark. */
    void label(Area cell, String text, Ink ink) {
        canvas.fill(cell, " ", ink);
        canvas.centre(middle(cell), text, ink);
    }

    /** An even width has no middle column, so there the mark is made of two halves. */
    private String symbol(Tile tile, int columns) {
        boolean halves = style.hasPixels() && columns % 2 == 0;
        return switch (tile) {
            // With fewer colours, open water has a dot of its own, which a miss must not look like.
            case MISS ->
                halves ? "╺╸" : style.hasPixels() && style.colours() == Style.Colours.TRUE ? "•" : Symbols.of(tile);
            case HIT -> halves ? "►◄" : Symbols.of(tile);
            default -> Symbols.of(tile).repeat(halves && tile == Tile.AIMED ? 2 : 1);
        };
    }

    /** A bare cell is lit whole in the player's colour. One that holds a mark or a figure keeps it in sight. */
    void cursor(Area cell, Side player, boolean bare) {
        Ink ink = Ink.bandOf(player);
        if (cell.height() > 1) {
            frame(cell, ink, bare);
        } else if (cell.width() > 2) {
            canvas.fill(bare ? cell : Area.NONE, " ", ink);
            canvas.write(cell.left(1), "[", ink);
            canvas.write(cell.lastColumns(1), "]", ink);
        } else {
            canvas.write(cell, !bare ? canvas.glyphsOf(cell) : cell.width() == 1 ? "+" : "[]", ink);
        }
    }

    private void frame(Area cell, Ink ink, boolean filled) {
        for (int y = cell.y(); y < cell.bottom(); y++) {
            String parts = y == cell.y() ? "┏━┓" : y == cell.bottom() - 1 ? "┗━┛" : "┃ ┃";
            Area row = cell.row(y - cell.y());
            canvas.fill(filled ? row : Area.NONE, parts.substring(1, 2), ink);
            canvas.write(row.left(1), parts.substring(0, 1), ink);
            canvas.write(row.lastColumns(1), parts.substring(2), ink);
        }
    }
}
