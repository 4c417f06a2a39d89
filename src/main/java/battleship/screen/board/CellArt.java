package battleship.screen.board;

import battleship.flow.scene.Tile;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.screen.art.Area;
import battleship.screen.art.Canvas;
import battleship.screen.art.Marks;
import battleship.text.TerminalText;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Palette;
import battleship.theme.Style;
import battleship.theme.Symbols;

/** Draws one cell: as a picture if the terminal and the cell's size allow it, and otherwise as a symbol. */
record CellArt(Canvas canvas, Style style) {
    private static final String LAST_SHOT = "‹";

    static Area middle(Area cell) {
        return cell.row((cell.height() - 1) / 2);
    }

    /** Draws the water of a cell. Under a wreck it is dark, like a miss, so that only unexplored water is light. */
    void ground(Area cell, Tile tile, int sea) {
        if (tile == Tile.WRECK) {
            canvas.fill(cell, " ", Ink.MISS);
        } else {
            water(cell, sea);
        }
    }

    /**
     * Only true colour can show the checkerboard shades. Fewer colours use a dot in each cell, and no colour uses
     * hatching.
     */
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

    /** Draws the mark of a tile, such as a miss, a hit or an aim. The picture of a hit keeps the water beneath it. */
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

    /** Fills the cell with a text, such as a sonar distance, in place of a mark. */
    void label(Area cell, String text, Ink ink) {
        canvas.fill(cell, " ", ink);
        canvas.centre(middle(cell), text, ink);
    }

    void contact(Area cell, int distance) {
        label(cell, String.valueOf(distance), Ink.contact(distance));
    }

    /** Draws a named hit: as much of the type's name as fits, or the type's letter in a single column. */
    void namedHit(Area cell, ShipType type, Translations texts) {
        String name = TerminalText.capitalise(texts.name(type));
        String start = name.substring(0, Math.min(name.length(), Math.max(2, cell.width() - 2)));
        label(cell, cell.width() == 1 ? texts.say("initial." + type.name()) : start, Ink.HIT);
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

    /** Draws the cursor in the player's colour. It fills a bare cell, and leaves the content of any other visible. */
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
