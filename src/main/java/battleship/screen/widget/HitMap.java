package battleship.screen.widget;

import battleship.game.Coordinate;
import battleship.game.Side;
import battleship.screen.board.Grid;
import battleship.terminal.Input;
import java.util.List;
import java.util.Optional;

/**
 * Where a frame drew the things that answer to keys and clicks.
 *
 * @param list the rows that scroll; a frame has at most one such list
 */
public record HitMap(Controls controls, List<Grid> grids, Scroll list) {
    /** A cell of one side's ocean. */
    public record Cell(Side owner, Coordinate coordinate) {}

    public Optional<Grid> gridOf(Side owner) {
        return grids.stream().filter(grid -> grid.owner() == owner).findFirst();
    }

    public Optional<Cell> cellUnder(Input.Mouse mouse) {
        return grids.stream()
                .flatMap(grid -> grid.cellUnder(mouse).map(cell -> new Cell(grid.owner(), cell)).stream())
                .findFirst();
    }

    public boolean showsWholeOceans() {
        return grids.stream().allMatch(Grid::isWhole);
    }
}
