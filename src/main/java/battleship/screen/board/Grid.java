package battleship.screen.board;

import battleship.game.Coordinate;
import battleship.game.Ship;
import battleship.game.Side;
import battleship.game.Size;
import battleship.screen.canvas.Area;
import battleship.terminal.input.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Where the visible cells of an ocean lie in the window.
 *
 * @param first the cell at the top left of {@code cells}
 * @param overview where the whole ocean is drawn small, if it does not fit
 */
public record Grid(Side owner, Size size, Area cells, Scale scale, Coordinate first, Area overview) {
    /** As many cells as the panel holds beside its labels. */
    static Grid within(Area panel, Scale scale, BoardLook look, Area overview) {
        Size size = look.board().size();
        Area room = panel.after(Scale.LABEL_COLUMNS).below(Scale.LABEL_ROWS);
        int columns = Math.min(size.width(), room.width() / scale.width());
        int rows = Math.min(size.height(), room.height() / scale.height());
        Area cells = room.centre(columns * scale.width(), room.height()).top(rows * scale.height());
        return new Grid(
                look.board().owner().side(),
                size,
                cells,
                scale,
                look.viewport().firstInView(columns, rows, look.toShow()),
                overview);
    }

    public int columns() {
        return cells.width() / scale.width();
    }

    public int rows() {
        return cells.height() / scale.height();
    }

    public boolean isWhole() {
        return columns() == size.width() && rows() == size.height();
    }

    List<Coordinate> visibleCells() {
        List<Coordinate> visible = new ArrayList<>();
        for (int row = 0; row < rows(); row++) {
            for (int column = 0; column < columns(); column++) {
                visible.add(new Coordinate(first.column() + column, first.row() + row));
            }
        }
        return visible;
    }

    boolean shows(Coordinate cell) {
        return cells.contains(areaOf(cell).x(), areaOf(cell).y());
    }

    public Optional<Coordinate> cellUnder(Input.Mouse mouse) {
        return cells.contains(mouse.x(), mouse.y())
                ? Optional.of(new Coordinate(
                        first.column() + (mouse.x() - cells.x()) / scale.width(),
                        first.row() + (mouse.y() - cells.y()) / scale.height()))
                : Optional.empty();
    }

    public Area areaOf(Coordinate cell) {
        return new Area(
                cells.x() + (cell.column() - first.column()) * scale.width(),
                cells.y() + (cell.row() - first.row()) * scale.height(),
                scale.width(),
                scale.height());
    }

    public Area areaOf(Ship ship) {
        Area start = areaOf(ship.origin());
        Area end = areaOf(ship.end());
        return new Area(start.x(), start.y(), end.right() - start.x(), end.bottom() - start.y());
    }
}
