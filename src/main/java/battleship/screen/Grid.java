package battleship.screen;

import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.Side;
import java.util.Optional;

/**
 * Where the visible cells of an ocean lie in the window.
 *
 * @param panel the board with its frame
 * @param first the cell at the top left of {@code cells}
 */
record Grid(Side owner, Area panel, Area cells, Scale scale, Coordinate first) {
    int columns() {
        return cells.width() / scale.width();
    }

    int rows() {
        return cells.height() / scale.height();
    }

    Coordinate cellAt(int x, int y) {
        return new Coordinate(
                first.column() + (x - cells.x()) / scale.width(), first.row() + (y - cells.y()) / scale.height());
    }

    Area areaOf(Coordinate cell) {
        return new Area(
                cells.x() + (cell.column() - first.column()) * scale.width(),
                cells.y() + (cell.row() - first.row()) * scale.height(),
                scale.width(),
                scale.height());
    }

    /** The side of the frame that a position is on: clicking there scrolls that way. */
    Optional<Direction> edgeAt(int x, int y) {
        if (y == panel.y() || y == panel.bottom() - 1) {
            return Optional.of(y == panel.y() ? Direction.UP : Direction.DOWN);
        }
        if (x == panel.x() || x == panel.right() - 1) {
            return Optional.of(x == panel.x() ? Direction.LEFT : Direction.RIGHT);
        }
        return Optional.empty();
    }
}
