package battleship.screen.board;

import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.screen.canvas.Area;
import battleship.screen.canvas.Canvas;
import battleship.screen.widget.Frame;
import battleship.text.TextLayout;
import battleship.theme.Ink;
import battleship.theme.Palette;

/** Draws one ocean under a heading that says whose it is: as many cells as fit, their labels, and arrows to the rest. */
public record BoardPanel(Frame frame, BoardLook look) {
    /** The overview is where the caller will draw the whole ocean, if it does. */
    public Grid draw(Area panel, Scale scale, Area overview) {
        Grid grid = Grid.within(panel, scale, look, overview);
        frame.grids().add(grid);
        Canvas cells = frame.canvas().clippedTo(grid.cells());
        if (scale.hasSprites(frame.style())) {
            new PixelCells(cells, grid, look).draw();
        } else {
            new SymbolCells(cells, frame.style(), grid, look).draw();
        }
        labels(grid);
        arrows(grid);
        return grid;
    }

    /** A line in the owner's colour, heavy for the ocean in play, with the caption at its end if there is room. */
    public void heading(Area area, String title, String caption) {
        Ink ink = Ink.of(look.board().owner().side());
        Ink line = look.active() ? ink : Ink.FAINT.in(Palette.SLATE, Palette.BACKDROP);
        frame.canvas().fill(area.top(1), look.active() ? "━" : "─", line);
        int room = area.width() - 1 - (caption.isEmpty() ? 0 : TextLayout.width(caption) + 1);
        // What stands in brackets, such as the computer's level, gives way first.
        String shown = TextLayout.width(title) <= room ? title : title.replaceFirst(" \\(\\D*\\)$", "");
        Area rest = frame.canvas().write(area.top(1), TextLayout.fit(shown, area.width() - 1) + " ", ink);
        if (!caption.isEmpty() && TextLayout.width(caption) + 1 <= rest.width()) {
            frame.canvas().write(rest.lastColumns(TextLayout.width(caption) + 1), " " + caption, Ink.FAINT);
        }
    }

    private void labels(Grid grid) {
        Area cells = grid.cells();
        Coordinate cursor = look.viewport().cursor();
        for (int column = 0; column < grid.columns(); column++) {
            Coordinate cell = grid.first().step(Direction.RIGHT, column);
            Area label =
                    new Area(grid.areaOf(cell).x(), cells.y() - 1, grid.scale().width(), 1);
            Ink ink = labelInk(cursor.column() == cell.column());
            frame.canvas().fill(label, " ", ink);
            frame.canvas().centre(label, cell.columnName(), ink);
        }
        for (int row = 0; row < grid.rows(); row++) {
            Coordinate cell = grid.first().step(Direction.DOWN, row);
            int y = grid.areaOf(cell).y() + (grid.scale().height() - 1) / 2;
            frame.canvas()
                    .write(
                            cells.x() - Scale.LABEL_COLUMNS,
                            y,
                            TextLayout.padLeft(cell.rowName(), 2),
                            labelInk(cursor.row() == cell.row()));
        }
    }

    private Ink labelInk(boolean atCursor) {
        return atCursor && look.pointer() != null ? Ink.bandOf(look.pointer()) : look.active() ? Ink.PLAIN : Ink.FAINT;
    }

    /** They stand in the margins, where they cover nothing. */
    private void arrows(Grid grid) {
        Area cells = grid.cells();
        Coordinate first = grid.first();
        if (first.row() > 0) {
            frame.canvas().write(cells.x() - 1, cells.y(), "▲", Ink.ACCENT);
        }
        if (first.row() + grid.rows() < grid.size().height()) {
            frame.canvas().write(cells.x() - 1, cells.bottom() - 1, "▼", Ink.ACCENT);
        }
        if (first.column() > 0) {
            frame.canvas().write(cells.x() - 1, cells.y() - 1, "◄", Ink.ACCENT);
        }
        if (first.column() + grid.columns() < grid.size().width()) {
            frame.canvas().write(cells.right(), cells.y() - 1, "►", Ink.ACCENT);
        }
    }
}
