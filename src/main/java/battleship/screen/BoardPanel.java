package battleship.screen;

import battleship.flow.scene.Board;
import battleship.flow.scene.Tile;
import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.Fleet;
import battleship.game.Ship;
import battleship.game.Size;
import battleship.text.TextLayout;
import battleship.theme.Ink;
import battleship.theme.Symbols;
import org.jspecify.annotations.Nullable;

/** Draws one ocean in its frame: as many cells as fit around the cursor, their labels, and arrows towards the rest. */
final class BoardPanel {
    private static final int ROW_LABEL = 3;

    private final Frame frame;
    private final Canvas canvas;
    private final Board board;
    private final Scale scale;
    private final boolean active;
    private final double bestChance;
    private final @Nullable Coordinate cursor;
    private final @Nullable Ship ghost;

    BoardPanel(Frame frame, Board board, Scale scale, boolean active) {
        Desk desk = frame.desk();
        this.frame = frame;
        this.canvas = frame.canvas();
        this.board = board;
        this.scale = scale;
        this.active = active;
        this.bestChance = board.bestChance();
        this.cursor = active && desk.focus() == null ? desk.cursor() : null;
        this.ghost = cursor == null ? null : desk.ghost();
    }

    void draw(Area panel, String title, String caption, Viewport viewport) {
        Size size = board.size();
        int columns = Math.min(size.width(), (panel.width() - Scale.COLUMNS_AROUND) / scale.width());
        int rows = Math.min(size.height(), (panel.height() - Scale.ROWS_AROUND) / scale.height());
        Area inside = canvas.box(panel, title, active);
        Area labelled = inside.centre(columns * scale.width() + ROW_LABEL + 1, inside.height());
        Area cells = new Area(labelled.x() + ROW_LABEL, inside.y() + 1, columns * scale.width(), rows * scale.height());
        Grid grid = new Grid(board.owner().side(), panel, cells, scale, viewport.follow(columns, rows, size));
        frame.grids().add(grid);
        if (!caption.isEmpty()) {
            canvas.write(
                    panel.row(panel.height() - 1).inset(1, 0), " " + caption + " ", active ? Ink.ACCENT : Ink.PLAIN);
        }
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                cell(
                        grid,
                        new Coordinate(
                                grid.first().column() + column, grid.first().row() + row));
            }
        }
        labels(grid);
        arrows(grid);
        if (cursor != null && ghost == null) {
            brackets(grid.areaOf(cursor), cursor);
        }
    }

    private void cell(Grid grid, Coordinate cell) {
        Area area = grid.areaOf(cell);
        Tile tile = board.tile(cell);
        Ship ship = board.shipAt(cell).orElse(null);
        if (ghost != null && ghost.covers(cell)) {
            ghost(grid, area, ghost);
        } else if (ship != null && (tile == Tile.SHIP || tile == Tile.PREVIEW)) {
            Sprites.hull(frame, area, areaOf(grid, ship), Sprites.ink(tile));
        } else if (tile == Tile.WATER && board.chanceAt(cell) > 0) {
            Ink ink = Ink.heat(board.chanceAt(cell) / bestChance);
            canvas.fill(area, " ", ink);
            Sprites.label(canvas, area, face(cell), ink);
        } else {
            Ink ink = tile == Tile.WATER ? water(cell) : Sprites.ink(tile);
            Sprites.tile(frame, area, tile, ink);
            if (board.lastShots().contains(cell)) {
                canvas.write(area.right() - 1, area.y() + (area.height() - 1) / 2, Sprites.LAST_SHOT, ink);
            }
        }
    }

    private void ghost(Grid grid, Area cell, Ship ship) {
        Fleet fleet = board.fleet();
        if (fleet != null && fleet.refusal(ship).isEmpty()) {
            Sprites.hull(frame, cell, areaOf(grid, ship), Ink.LEGAL);
        } else {
            canvas.fill(cell, "!", Ink.ILLEGAL);
        }
    }

    private static Area areaOf(Grid grid, Ship ship) {
        Area first = grid.areaOf(ship.origin());
        Area last = grid.areaOf(ship.end());
        return new Area(first.x(), first.y(), last.right() - first.x(), last.bottom() - first.y());
    }

    private Ink water(Coordinate cell) {
        if (cursor != null && (cursor.column() == cell.column() || cursor.row() == cell.row())) {
            return Ink.SEA_AIMED;
        }
        boolean odd = (cell.column() + cell.row()) % 2 == 1;
        return active ? (odd ? Ink.SEA_OTHER : Ink.SEA) : (odd ? Ink.SEA_IDLE_OTHER : Ink.SEA_IDLE);
    }

    /** A cell in a character or two: its symbol, or its figure on a heat map. */
    private String face(Coordinate cell) {
        Tile tile = board.tile(cell);
        double chance = board.chanceAt(cell);
        return tile == Tile.WATER && chance > 0
                ? Symbols.heat(chance, bestChance, scale.width() > 2)
                : Symbols.of(tile);
    }

    private void brackets(Area cell, Coordinate at) {
        String face = "[" + face(at) + "]";
        // A cell that was just fired at must be seen to turn red or blue.
        Tile tile = board.tile(at);
        Ink ink = board.known().mark(at).isShot() || tile == Tile.AIMED ? Sprites.ink(tile) : Ink.CHOSEN;
        canvas.fill(cell, " ", ink);
        int x = cell.x() + Math.floorDiv(cell.width() - face.length(), 2);
        canvas.write(x, cell.y() + (cell.height() - 1) / 2, face, ink);
    }

    private void labels(Grid grid) {
        Area cells = grid.cells();
        for (int column = 0; column < grid.columns(); column++) {
            Coordinate cell = grid.first().step(Direction.RIGHT, column);
            boolean aimed = cursor != null && cursor.column() == cell.column();
            Area label = new Area(grid.areaOf(cell).x(), cells.y() - 1, scale.width(), 1);
            canvas.fill(label, " ", aimed ? Ink.CHOSEN : Ink.PLAIN);
            canvas.centre(label, cell.columnName(), aimed ? Ink.CHOSEN : active ? Ink.PLAIN : Ink.FAINT);
        }
        for (int row = 0; row < grid.rows(); row++) {
            Coordinate cell = grid.first().step(Direction.DOWN, row);
            boolean aimed = cursor != null && cursor.row() == cell.row();
            int y = grid.areaOf(cell).y() + (scale.height() - 1) / 2;
            Ink ink = aimed ? Ink.CHOSEN : active ? Ink.PLAIN : Ink.FAINT;
            canvas.write(cells.x() - ROW_LABEL, y, TextLayout.padLeft(cell.rowName(), 2), ink);
        }
    }

    private void arrows(Grid grid) {
        Area panel = grid.panel();
        Coordinate first = grid.first();
        int middle = panel.y() + panel.height() / 2;
        if (first.row() > 0) {
            canvas.write(panel.right() - 4, panel.y(), " ▲ ", Ink.BAR);
        }
        if (first.row() + grid.rows() < board.size().height()) {
            canvas.write(panel.right() - 4, panel.bottom() - 1, " ▼ ", Ink.BAR);
        }
        if (first.column() > 0) {
            canvas.fill(new Area(panel.x(), middle - 1, 1, 3), "◄", Ink.BAR);
        }
        if (first.column() + grid.columns() < board.size().width()) {
            canvas.fill(new Area(panel.right() - 1, middle - 1, 1, 3), "►", Ink.BAR);
        }
    }
}
