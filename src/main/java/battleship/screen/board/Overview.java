package battleship.screen.board;

import battleship.flow.scene.Board;
import battleship.flow.scene.Tile;
import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.Size;
import battleship.screen.canvas.Area;
import battleship.screen.canvas.Canvas;
import battleship.screen.widget.Frame;
import battleship.theme.Palette;
import battleship.theme.Symbols;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A whole ocean at one pixel a cell, or at one character for two cells where there are no pixels. */
public final class Overview {
    /** Of two cells that share a character, the one that comes first here is shown. */
    private static final List<Tile> PRECEDENCE =
            List.of(Tile.AIMED, Tile.PREVIEW, Tile.HIT, Tile.WRECK, Tile.SHIP, Tile.MISS, Tile.DEDUCED, Tile.WATER);

    private Overview() {}

    public static int rows(Size size) {
        return (size.height() + 1) / 2;
    }

    /** The part that a scrolling view shows, if there is one, is lit. */
    public static void draw(Frame frame, Area area, BoardLook look, @Nullable Grid inView) {
        Board board = look.board();
        Canvas canvas = frame.canvas().clippedTo(area);
        for (Coordinate cell : board.size().cells()) {
            boolean lit = inView == null ? look.active() : inView.shows(cell);
            if (frame.style().hasPixels()) {
                canvas.pixel(area.x() + cell.column(), 2 * area.y() + cell.row(), colour(look, cell, lit));
            } else if (cell.row() % 2 == 0) {
                Coordinate under = cell.step(Direction.DOWN, board.size().height() - 1 > cell.row() ? 1 : 0);
                Tile tile = PRECEDENCE.get(
                        Math.min(PRECEDENCE.indexOf(board.tile(cell)), PRECEDENCE.indexOf(board.tile(under))));
                String symbol = tile == Tile.WATER && lit && inView != null ? ":" : Symbols.of(tile);
                canvas.write(area.x() + cell.column(), area.y() + cell.row() / 2, symbol, SymbolCells.ink(tile));
            }
        }
    }

    private static int colour(BoardLook look, Coordinate cell, boolean lit) {
        Board board = look.board();
        if (look.pointer() != null
                && (look.viewport().cursor().equals(cell)
                        || (look.ghost() != null && look.ghost().covers(cell)))) {
            return Palette.of(look.pointer());
        }
        return switch (board.tile(cell)) {
            case WATER -> lit ? Palette.SEA : Palette.SEA_IDLE;
            case DEDUCED -> Palette.SLATE;
            case MISS -> Palette.SPLASH;
            case HIT -> Palette.ORANGE;
            case WRECK -> Palette.RED;
            case AIMED -> Palette.WHITE;
            case PREVIEW -> Palette.GREEN;
            case SHIP -> Palette.BRIDGE;
        };
    }
}
