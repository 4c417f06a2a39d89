package battleship.screen.board;

import battleship.flow.scene.Tile;
import battleship.game.Coordinate;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.screen.art.Area;
import battleship.screen.widget.Frame;
import battleship.theme.Palette;
import java.util.List;

/** A small ocean with one of each mark, which previews the colour and art settings. */
public final class StyleSample {
    public static final int WIDTH = 20;
    public static final int HEIGHT = 6;

    private static final int COLUMNS = 5;
    private static final int ROWS = 3;

    private StyleSample() {}

    public static void draw(Frame frame, Area area) {
        CellArt cells = new CellArt(frame.canvas(), frame.style());
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                cells.ground(
                        cells(area, column, row, 1),
                        row == 2 && column < 2 ? Tile.WRECK : Tile.WATER,
                        (row + column) % 2 == 0 ? Palette.SEA : Palette.SEA_OTHER);
            }
        }
        for (Area miss : List.of(cells(area, 4, 0, 1), cells(area, 2, 1, 1))) {
            cells.mark(miss, Tile.MISS, false);
        }
        cells.mark(cells(area, 3, 2, 1), Tile.HIT, false);
        ShipArt ships = new ShipArt(frame.canvas(), frame.style());
        Ship afloat = new Ship(ShipType.CRUISER, new Coordinate(0, 0), false);
        ships.draw(cells(area, 0, 0, afloat.length()), afloat, ShipArt.Look.AFLOAT, cell -> cell.column() == 1);
        Ship sunk = new Ship(ShipType.TORPEDO_BOAT, new Coordinate(0, 2), false);
        ships.draw(cells(area, 0, 2, sunk.length()), sunk, ShipArt.Look.WRECK, cell -> false);
    }

    private static Area cells(Area area, int column, int row, int count) {
        int width = WIDTH / COLUMNS;
        int height = HEIGHT / ROWS;
        return new Area(area.x() + column * width, area.y() + row * height, count * width, height);
    }
}
