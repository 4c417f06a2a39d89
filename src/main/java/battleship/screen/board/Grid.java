package battleship.screen.board;

import battleship.game.Coordinate;
import battleship.game.Ship;
import battleship.game.Side;
import battleship.game.Size;
import battleship.screen.art.Area;
import battleship.terminal.Input;
import java.util.List;
import java.util.Optional;

/**
 * Where the visible cells of an ocean lie in the window.
 *
 * @param top the first row in sight
 */
public record Grid(Side owner, Size size, Panel panel, int top) {
    public Area cells() {
        return panel.cells();
    }

    public CellShape shape() {
        return panel.shape();
    }

    public int rows() {
        return cells().height() / shape().height();
    }

    public boolean isWhole() {
        return rows() == size.height();
    }

    List<Coordinate> visibleCells() {
        return size.cells().subList(top * size.width(), (top + rows()) * size.width());
    }

    /** The column between the cells and their row numbers, where arrows point to the rows out of sight. */
    Area margin() {
        return new Area(
                panel.numbers().x() < cells().x() ? cells().x() - 1 : cells().right(),
                cells().y(),
                1,
                cells().height());
    }

    public Optional<Coordinate> cellUnder(Input.Mouse mouse) {
        return cells().contains(mouse.x(), mouse.y()) ? Optional.of(cellAt(mouse.x(), mouse.y())) : Optional.empty();
    }

    Coordinate cellAt(int x, int y) {
        return new Coordinate(
                (x - cells().x()) / shape().width(), top + Math.floorDiv(y - cells().y(), shape().height()));
    }

    public Area areaOf(Coordinate cell) {
        return new Area(
                cells().x() + cell.column() * shape().width(),
                cells().y() + (cell.row() - top) * shape().height(),
                shape().width(),
                shape().height());
    }

    public Area areaOf(Ship ship) {
        Area start = areaOf(ship.origin());
        Area end = areaOf(ship.end());
        return new Area(start.x(), start.y(), end.right() - start.x(), end.bottom() - start.y());
    }
}
