package battleship.layout.random;

import battleship.layout.Fit;
import battleship.layout.fit.BacktrackingSearch;
import battleship.layout.fit.PackingResult;
import battleship.layout.grid.Block;
import battleship.layout.grid.FreeCells;
import battleship.layout.grid.PackingProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** A varied layout, though not a uniform one, for oceans too crowded for a {@link UniformDraw}. */
public final class CrowdedDraw {
    private static final int SEARCH_ATTEMPTS = 30;

    private CrowdedDraw() {}

    /** Blocks in placing order. The known layout is the fallback when a fresh search finds none. */
    public static List<Block> draw(PackingProblem problem, List<Block> known, RandomGenerator random) {
        PackingResult fresh = new BacktrackingSearch(problem.withoutUnreachableCells(), random).run(SEARCH_ATTEMPTS);
        List<Block> layout = new ArrayList<>(fresh.fit() == Fit.FITS ? fresh.layout() : known);
        mirrorAtRandom(layout, problem.newGrid(), random);
        return LocalShuffle.shuffle(problem, layout, random);
    }

    /** The search crowds long ships into the top left, and in a tight ocean no shuffle gets them out. */
    private static void mirrorAtRandom(List<Block> layout, FreeCells grid, RandomGenerator random) {
        if (grid.isAllFree() && random.nextBoolean()) {
            layout.replaceAll(block -> block.mirroredLeftToRight(grid));
        }
        if (grid.isAllFree() && random.nextBoolean()) {
            layout.replaceAll(block -> block.mirroredTopToBottom(grid));
        }
    }
}
