package battleship.layout.fit;

import battleship.layout.Fit;
import battleship.layout.grid.Block;
import battleship.layout.grid.PackingProblem;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Backtracking with random restarts, branching on the first free cell: a ship starts there, or it stays water. A bad
 * early choice can take for ever to undo, so the attempts are short. They share their dead ends, and so add up to a
 * proof.
 */
public final class BacktrackingSearch {
    private static final int STEPS_PER_ATTEMPT = 1_500;
    private static final int DEAD_END_BITS = 17;

    /** Ships laid along the strip keep its edge straight. */
    private static final int ALONG_STRIP_BONUS = 4;

    private final PartialPacking packing;
    private final RandomGenerator random;

    /** The hashes of partial packings that lead to no layout. A new entry may evict an old one. */
    private final long[] deadEnds = new long[1 << DEAD_END_BITS];

    private int stepsLeft;

    /** Each ship must have a place. */
    public BacktrackingSearch(PackingProblem problem, RandomGenerator random) {
        this.packing = new PartialPacking(problem);
        this.random = random;
    }

    public PackingResult run(int attempts) {
        FillOrder[] orders = FillOrder.values();
        Fit fit = Fit.TOO_CROWDED_TO_TELL;
        for (int attempt = 0; attempt < attempts && fit == Fit.TOO_CROWDED_TO_TELL; attempt++) {
            stepsLeft = STEPS_PER_ATTEMPT;
            fit = fill(packing.cells(orders[attempt % orders.length]), 0);
        }
        return fit == Fit.FITS ? PackingResult.fits(packing.ships()) : PackingResult.of(fit);
    }

    /** Leaves the packing solved if it can, and otherwise as it was. */
    private Fit fill(List<FillOrder.Cell> cells, int from) {
        if (packing.violatesABound()) {
            return Fit.NO_LAYOUT;
        }
        if (packing.isSolved()) {
            return Fit.FITS;
        }
        long hash = packing.hash();
        int slot = (int) (hash >>> (Long.SIZE - DEAD_END_BITS));
        if (deadEnds[slot] == hash) {
            return Fit.NO_LAYOUT;
        }
        if (stepsLeft-- == 0) {
            return Fit.TOO_CROWDED_TO_TELL;
        }
        int next = from;
        while (!packing.isFree(cells.get(next))) {
            next++;
        }
        Fit fit = tryEachMove(cells, next);
        if (fit == Fit.NO_LAYOUT) {
            deadEnds[slot] = hash;
        }
        return fit;
    }

    private Fit tryEachMove(List<FillOrder.Cell> cells, int at) {
        FillOrder.Cell cell = cells.get(at);
        List<Block> moves = packing.moves(cell);
        Fit fit = Fit.NO_LAYOUT;
        while (fit == Fit.NO_LAYOUT && !moves.isEmpty()) {
            packing.lay(removeBest(moves, cell));
            fit = fill(cells, at + 1);
            if (fit != Fit.FITS) {
                packing.takeBack();
            }
        }
        return fit;
    }

    private Block removeBest(List<Block> moves, FillOrder.Cell cell) {
        int best = 0;
        double highest = -1;
        for (int i = 0; i < moves.size(); i++) {
            double score = random.nextDouble() * priority(moves.get(i), cell);
            if (score > highest) {
                best = i;
                highest = score;
            }
        }
        return moves.remove(best);
    }

    /** Long and plentiful ships go first and water last, which saves a mixture of easy pieces for the end. */
    private int priority(Block move, FillOrder.Cell cell) {
        boolean alongStrip = move.length() == 1 || move.isVertical() == cell.vertical();
        return packing.left(move) * move.length() * move.length() * (alongStrip ? ALONG_STRIP_BONUS : 1);
    }
}
