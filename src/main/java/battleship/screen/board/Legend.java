package battleship.screen.board;

import battleship.flow.scene.Tile;
import battleship.game.Rules;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.screen.art.Sprite;
import battleship.screen.canvas.Area;
import battleship.screen.widget.Frame;
import battleship.text.TextLayout;
import battleship.theme.Ink;
import battleship.theme.Palette;
import battleship.theme.Symbols;
import java.util.List;

/** What the marks on an ocean mean, drawn as that ocean draws them. */
record Legend(Frame frame, Rules rules) {
    private static final int PICTURE_PIXELS = 4;
    private static final int PICTURE_ROWS = 2;

    private List<Tile> tiles() {
        return Symbols.legend(rules).stream().filter(tile -> tile != Tile.SHIP).toList();
    }

    /** The rows that the pictures take in a column. */
    int pictureRows() {
        return 1 + PICTURE_ROWS * tiles().size();
    }

    void drawPictures(Area column) {
        Area rest = column.below(1).after(2);
        for (Tile tile : tiles()) {
            Area cell = rest.top(PICTURE_ROWS).left(PICTURE_PIXELS);
            frame.canvas().fillPixels(cell, PixelCells.ground(tile, Palette.SEA));
            if (tile == Tile.WRECK) {
                Sprite boat = Sprite.of(ShipType.PATROL_BOAT, PICTURE_PIXELS);
                boat.draw(frame.canvas(), cell, false, boat.wrecked());
            }
            PixelCells.mark(frame.canvas(), cell, tile, Side.ONE);
            frame.canvas().write(rest.after(PICTURE_PIXELS + 1), frame.texts().name(tile), Ink.FAINT);
            rest = rest.below(PICTURE_ROWS);
        }
    }

    void drawSymbols(Area row) {
        String last = SymbolCells.LAST_SHOT + " " + frame.texts().say("board.lastShot");
        Area rest = row.centre(
                tiles().stream()
                                .mapToInt(tile -> TextLayout.width(frame.texts().name(tile)) + 5)
                                .sum()
                        + TextLayout.width(last),
                1);
        for (Tile tile : tiles()) {
            rest = frame.canvas()
                    .write(
                            rest,
                            Symbols.of(tile),
                            tile == Tile.MISS || tile == Tile.DEDUCED ? Ink.MISS_TEXT : Ink.HIT_TEXT);
            rest = frame.canvas()
                    .write(rest.after(1), frame.texts().name(tile), Ink.FAINT)
                    .after(3);
        }
        frame.canvas().write(rest, TextLayout.width(last) <= rest.width() ? last : "", Ink.FAINT);
    }
}
