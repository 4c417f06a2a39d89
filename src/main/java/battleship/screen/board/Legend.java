package battleship.screen.board;

import battleship.flow.scene.Tile;
import battleship.game.Coordinate;
import battleship.game.Rule;
import battleship.game.Rules;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.screen.art.Area;
import battleship.screen.art.Canvas;
import battleship.screen.art.Marks;
import battleship.screen.widget.Frame;
import battleship.text.TerminalText;
import battleship.theme.Ink;
import battleship.theme.Palette;
import battleship.theme.Symbols;
import java.util.ArrayList;
import java.util.List;

/** Explains the marks of an ocean. Each mark is drawn as it looks in a cell of the given shape. */
public record Legend(Frame frame, Rules rules, CellShape shape) {
    private static final int GAP = 2;

    /** Draws the legend in one row. If it is too long, the miss and the hit are left out first, as the most obvious. */
    void draw(Area row) {
        int range = rules.get(Rule.SONAR).range();
        String sonar = frame.texts().say("screen.contactLegend");
        int sample = Math.min(shape.width(), 4);
        int free = row.width() - (range > 0 ? range * sample + 1 + TerminalText.width(sonar) : -GAP);
        List<Tile> tiles = new ArrayList<>(tiles());
        while (!tiles.isEmpty() && columns(tiles, sample) > free) {
            tiles.remove(0);
        }
        CellArt art = new CellArt(frame.canvas(), frame.style());
        Area rest = row.centre(row.width() - free + columns(tiles, sample), 1);
        for (Tile tile : tiles) {
            sample(art, rest.left(sample), tile);
            rest = frame.canvas()
                    .write(rest.after(sample + 1), frame.texts().name(tile), Ink.FAINT)
                    .after(GAP);
        }
        for (int distance = 1; distance <= range; distance++) {
            art.contact(rest.left(sample), distance);
            rest = rest.after(sample);
        }
        frame.canvas().write(rest.after(1), range > 0 ? sonar : "", Ink.FAINT);
    }

    /** A picture of every mark, each on its own row. */
    public Canvas asList(int width) {
        List<Tile> tiles = tiles();
        int range = rules.get(Rule.SONAR).range();
        Canvas canvas = new Canvas(width, tiles.size() + range);

        CellArt art = new CellArt(canvas, frame.style());
        for (int i = 0; i < tiles.size(); i++) {
            Area row = canvas.area().row(i);
            sample(art, row.left(shape.width()), tiles.get(i));
            canvas.write(row.after(shape.width() + 1), frame.texts().name(tiles.get(i)), Ink.PLAIN);
        }
        for (int distance = 1; distance <= range; distance++) {
            Area row = canvas.area().row(tiles.size() + distance - 1);
            art.contact(row.left(shape.width()), distance);
            canvas.write(row.after(shape.width() + 1), frame.texts().say("screen.contactLegend"), Ink.PLAIN);
        }
        return canvas;
    }

    private List<Tile> tiles() {
        return Symbols.legend(rules).stream().filter(tile -> tile != Tile.SHIP).toList();
    }

    private int columns(List<Tile> tiles, int sample) {
        return tiles.stream()
                .mapToInt(tile -> sample + 1 + TerminalText.width(frame.texts().name(tile)) + GAP)
                .sum();
    }

    private void sample(CellArt art, Area cell, Tile tile) {
        art.ground(cell, tile, Palette.SEA);
        if (tile == Tile.WRECK) {
            Ship boat = new Ship(ShipType.PATROL_BOAT, new Coordinate(0, 0), false);
            new ShipArt(art.canvas(), frame.style()).draw(cell, boat, ShipArt.Look.WRECK, hit -> false);
        } else if (tile == Tile.HIT && !Symbols.namedTypes(rules).isEmpty()) {
            art.namedHit(cell, Symbols.namedTypes(rules).get(0), frame.texts());
        } else if (tile == Tile.HIT && shape.height() > 1 && frame.style().hasPixels()) {
            Marks.hit(art.canvas(), cell, Palette.YELLOW);
        } else {
            art.mark(cell, tile, false);
        }
    }
}
