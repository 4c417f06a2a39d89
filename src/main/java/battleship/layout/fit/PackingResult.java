package battleship.layout.fit;

import battleship.layout.Fit;
import battleship.layout.grid.Block;
import java.util.List;

/**
 * A fit with its evidence.
 *
 * @param layout a block for each unplaced ship, in any order; empty unless they fit
 */
public record PackingResult(Fit fit, List<Block> layout) {
    static PackingResult fits(List<Block> layout) {
        return new PackingResult(Fit.FITS, List.copyOf(layout));
    }

    static PackingResult of(Fit fit) {
        return new PackingResult(fit, List.of());
    }
}
