package battleship.screen.board;

import battleship.flow.scene.Tile;
import battleship.game.Coordinate;
import battleship.game.Rule;
import battleship.game.Rules;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.Sonar;
import battleship.screen.canvas.Area;
import battleship.screen.widget.Frame;
import battleship.text.TextLayout;
import battleship.theme.Ink;
import battleship.theme.Palette;
import battleship.theme.Symbols;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** What the marks on an ocean mean, drawn as a small ocean draws them. */
record Legend(Frame frame, Rules rules) {
    private static final int SAMPLE = 3;
    private static final int GAP = 3;

    private record Entry(String name, Consumer<Area> sample) {
        int columns() {
            return SAMPLE + 1 + TextLayout.width(name);
        }
    }

    private List<Entry> entries() {
        CellArt art = new CellArt(frame.canvas(), frame.style());
        List<Entry> entries = new ArrayList<>();
        for (Tile tile : Symbols.legend(rules)) {
            if (tile != Tile.SHIP) {
                entries.add(new Entry(frame.texts().name(tile), cell -> sample(art, cell, tile)));
            }
        }
        if (rules.get(Rule.SONAR) != Sonar.OFF) {
            entries.add(
                    new Entry(frame.texts().say("screen.contactLegend"), cell -> art.label(cell, "1", Ink.CONTACT)));
        }
        return entries;
    }

    private void sample(CellArt art, Area cell, Tile tile) {
        art.ground(cell, tile, Palette.SEA);
        if (tile == Tile.WRECK) {
            Ship boat = new Ship(ShipType.PATROL_BOAT, new Coordinate(0, 0), false);
            new ShipArt(frame.canvas(), frame.style()).draw(cell, boat, ShipArt.Look.WRECK, hit -> false);
        } else {
            art.mark(cell, tile, false);
        }
    }

    private int columns() {
        return entries().stream().mapToInt(entry -> entry.columns() + GAP).sum() - GAP;
    }

    /** One row if that holds them all, and else a row each. */
    int rows(int width) {
        return columns() <= width ? 1 : entries().size();
    }

    void draw(Area area) {
        Area rest = area.height() > 1 ? area : area.centre(columns(), 1);
        for (Entry entry : entries()) {
            entry.sample().accept(rest.top(1).left(SAMPLE));
            frame.canvas().write(rest.after(SAMPLE + 1), entry.name(), Ink.FAINT);
            rest = area.height() > 1 ? rest.below(1) : rest.after(entry.columns() + GAP);
        }
    }
}
