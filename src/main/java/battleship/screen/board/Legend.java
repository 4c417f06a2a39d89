package battleship.screen.board;

import battleship.flow.scene.Tile;
import battleship.game.Coordinate;
import battleship.game.Rules;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.screen.canvas.Area;
import battleship.screen.widget.Frame;
import battleship.text.TextLayout;
import battleship.theme.Ink;
import battleship.theme.Palette;
import battleship.theme.Symbols;
import java.util.List;

/** What the marks on an ocean mean, drawn as a small ocean draws them. */
record Legend(Frame frame, Rules rules) {
    private static final int SAMPLE = 3;

    private List<Tile> tiles() {
        return Symbols.legend(rules).stream().filter(tile -> tile != Tile.SHIP).toList();
    }

    private int columns(Tile tile) {
        return SAMPLE + TextLayout.width(frame.texts().name(tile)) + 4;
    }

    /** One row if that holds them all, and else a row each. */
    int rows(int width) {
        return tiles().stream().mapToInt(this::columns).sum() - 3 <= width ? 1 : tiles().size();
    }

    void draw(Area area) {
        Area rest = area.height() > 1
                ? area
                : area.centre(tiles().stream().mapToInt(this::columns).sum() - 3, 1);
        CellArt art = new CellArt(frame.canvas(), frame.style());
        for (Tile tile : tiles()) {
            Area sample = rest.top(1).left(SAMPLE);
            art.ground(sample, tile, Palette.SEA);
            if (tile == Tile.WRECK) {
                new ShipArt(frame.canvas(), frame.style())
                        .draw(
                                sample,
                                new Ship(ShipType.PATROL_BOAT, new Coordinate(0, 0), false),
                                ShipArt.Look.WRECK,
                                cell -> false);
            } else {
                art.mark(sample, tile, false);
            }
            frame.canvas().write(rest.after(SAMPLE + 1), frame.texts().name(tile), Ink.FAINT);
            rest = area.height() > 1 ? rest.below(1) : rest.after(columns(tile));
        }
    }
}
