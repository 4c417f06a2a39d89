package battleship.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** A varied layout, though not a uniform one, for oceans too crowded for a {@link UniformDraw}. */
final class CrowdedDraw {
    private static final int SEARCH_ATTEMPTS = 30;

    private CrowdedDraw() {}

    /** Blocks in placing order. The known layout stands in when a fresh search is unlucky. */
    static List<Block> draw(Puzzle puzzle, List<Block> known, RandomGenerator random) {
        Verdict fresh = new Search(puzzle.withoutNooks(), random).run(SEARCH_ATTEMPTS);
        List<Block> layout = new ArrayList<>(fresh.fit() == Fit.FITS ? fresh.layout() : known);
        mirrorAtRandom(layout, puzzle.newGrid(), random);
        return Shuffle.stir(puzzle, layout, random);
    }

    /** The search crowds long ships into the top left, and in a tight ocean no shuffle gets them out. */
    private static void mirrorAtRandom(List<Block> layout, Grid grid, RandomGenerator random) {
        if (grid.isAllFree() && random.nextBoolean()) {
            layout.replaceAll(block -> block.mirroredLeftToRight(grid));
        }
        if (grid.isAllFree() && random.nextBoolean()) {
            layout.replaceAll(block -> block.mirroredTopToBottom(grid));
        }
    }
}
