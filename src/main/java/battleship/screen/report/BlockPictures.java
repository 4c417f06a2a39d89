package battleship.screen.report;

import battleship.flow.report.Block;
import battleship.flow.scene.Board;
import battleship.flow.scene.Tile;
import battleship.game.ShipType;
import battleship.game.Size;
import battleship.screen.art.Area;
import battleship.screen.art.Canvas;
import battleship.screen.board.BoardLook;
import battleship.screen.board.BoardPanel;
import battleship.screen.board.CellShape;
import battleship.screen.board.FleetStrip;
import battleship.screen.board.Legend;
import battleship.screen.board.Panel;
import battleship.screen.board.ShipArt;
import battleship.screen.board.Viewport;
import battleship.screen.widget.Frame;
import battleship.text.TerminalText;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Draws the blocks that are pictures. Each gets a canvas of its own, so that it can be scrolled row by row. */
final class BlockPictures {
    private static final int ROW_NUMBER_COLUMNS = 3;
    private static final int WIDEST_CELL = 3;
    private static final int WIDEST_SHIP = 21;
    private static final int WIDEST_LIST = 66;

    private BlockPictures() {}

    static Canvas ocean(Frame frame, Board board, Area room) {
        Size size = board.size();
        int cell = Math.min(WIDEST_CELL, (room.width() - ROW_NUMBER_COLUMNS) / size.width());
        Canvas canvas = new Canvas(ROW_NUMBER_COLUMNS + cell * size.width(), size.height() + 1);
        Area rows = canvas.area().below(1);
        Panel panel =
                new Panel(new CellShape(cell, 1), Area.NONE, rows.after(ROW_NUMBER_COLUMNS), rows.left(2), Area.NONE);
        new BoardPanel(frame.on(canvas), BoardLook.of(board, new Viewport(size), true), panel).draw();
        return canvas;
    }

    static Canvas marks(Frame frame, Block.Marks marks, Area room) {
        CellShape shape = marks.tallCells() ? new CellShape(4, 2) : new CellShape(WIDEST_CELL, 1);
        return new Legend(frame, marks.rules(), shape).asList(room.width());
    }

    /** Draws a picture of each ship type. A type takes one to three rows, depending on the room. */
    static Canvas ships(Frame frame, Block.Ships ships, Area room) {
        List<ShipType> types = ships.board().known().rules().ships().types();
        // Two rows are left for what the report says under the ships.
        int rowsPerType = Math.max(1, Math.min(3, (room.height() - 2) / types.size()));
        int height = Math.min(2, rowsPerType);
        int width = Math.min(WIDEST_LIST, room.width());
        Canvas canvas = new Canvas(width, rowsPerType * (types.size() - 1) + height);
        List<Integer> widths = TerminalText.widths(ships.table().rows());
        int bothTexts = widths.get(0) + 1 + widths.get(1);
        // The picture gets the columns that the text leaves. With two rows, the state can go under the name.
        int picture = Math.min(WIDEST_SHIP, width - 1 - (height > 1 ? Collections.max(widths) : bothTexts));
        for (int i = 0; i < types.size(); i++) {
            Area rows = canvas.area().below(i * rowsPerType).top(height);
            Area text = rows.after(Math.max(0, picture) + 1);
            String state = ships.table().rows().get(i).get(1);
            boolean afloat = ships.board().known().afloat().count(types.get(i)) > 0;
            boolean stateBeside = height == 1 || bothTexts <= text.width();
            new ShipArt(canvas, frame.style())
                    .drawType(rows.left(picture), types.get(i), afloat ? ShipArt.Look.AFLOAT : ShipArt.Look.WRECK);
            canvas.write(text, ships.table().rows().get(i).get(0), afloat ? Ink.STRONG : Ink.FAINT);
            canvas.write(
                    stateBeside ? text.lastColumns(TerminalText.width(state)) : text.row(1),
                    state,
                    afloat ? Ink.PLAIN : Ink.GOOD);
            if (stateBeside) {
                cellsOfEachShip(frame.on(canvas), ships.board(), types.get(i), text.row(1));
            }
        }
        return canvas;
    }

    private static void cellsOfEachShip(Frame frame, Board board, ShipType type, Area row) {
        int all = board.known().rules().ships().count(type);
        int afloat = board.known().afloat().count(type);
        // A hit names the type of ship but not which one, so hits are drawn only when one ship of the type is left.
        int hits = afloat == 1 ? board.known().openHitsOn(type).size() : 0;
        Area rest = row;
        for (int i = 0; i < all && all * (type.length() + 1) <= row.width(); i++) {
            List<Tile> cells = new ArrayList<>(Collections.nCopies(type.length(), i < afloat ? Tile.SHIP : Tile.WRECK));
            Collections.fill(cells.subList(0, i == 0 ? hits : 0), Tile.HIT);
            rest = new FleetStrip(frame, board).drawShip(rest, cells).after(1);
        }
    }
}
