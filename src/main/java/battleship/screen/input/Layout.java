package battleship.screen.input;

import battleship.game.Side;
import battleship.screen.board.Grid;
import battleship.screen.widget.Scroll;
import java.util.List;
import java.util.Optional;

/**
 * Where a frame put the things that answer to keys and clicks.
 *
 * @param list the rows that scroll, of which a frame has one set at most
 */
public record Layout(Controls controls, List<Grid> grids, Scroll.Window list) {
    public Optional<Grid> gridOf(Side owner) {
        return grids.stream().filter(grid -> grid.owner() == owner).findFirst();
    }
}
