package battleship.layout;

import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Backtracks on the first free cell: a ship starts there, or it stays water. An early blunder can take for ever to
 * undo, so the search makes many short attempts, each in a new order. They share their dead ends, which lets them add
 * up to a proof.
 */
final class Search {
    private static final int STEPS_PER_ATTEMPT = 1_500;

    /** Ships laid along the strip keep its edge straight. */
    private static final int ALONG_STRIP_BONUS = 4;

    private final Position position;
    private final RandomGenerator random;
    private final DeadEnds deadEnds = new DeadEnds();
    private int stepsLeft;

    /** Each ship must have a place. */
    Search(Puzzle puzzle, RandomGenerator random) {
        this.position = new Position(puzzle);
        this.random = random;
    }

    Verdict run(int attempts) {
        Sweep[] sweeps = Sweep.values();
        Fit fit = Fit.TOO_CROWDED_TO_TELL;
        for (int attempt = 0; attempt < attempts && fit == Fit.TOO_CROWDED_TO_TELL; attempt++) {
            stepsLeft = STEPS_PER_ATTEMPT;
            fit = fill(position.route(sweeps[attempt % sweeps.length]), 0);
        }
        return fit == Fit.FITS ? Verdict.fits(position.ships()) : Verdict.of(fit);
    }

    /** Leaves the position solved if it can, and otherwise as it was. */
    private Fit fill(List<Sweep.Stop> route, int from) {
        if (position.isHopeless()) {
            return Fit.NO_LAYOUT;
        }
        if (position.isSolved()) {
            return Fit.FITS;
        }
        long fingerprint = position.fingerprint();
        if (deadEnds.contains(fingerprint)) {
            return Fit.NO_LAYOUT;
        }
        if (stepsLeft-- == 0) {
            return Fit.TOO_CROWDED_TO_TELL;
        }
        int next = from;
        while (!position.isFree(route.get(next))) {
            next++;
        }
        Fit fit = tryEachMove(route, next);
        if (fit == Fit.NO_LAYOUT) {
            deadEnds.add(fingerprint);
        }
        return fit;
    }

    private Fit tryEachMove(List<Sweep.Stop> route, int at) {
        Sweep.Stop stop = route.get(at);
        List<Block> moves = position.moves(stop);
        Fit fit = Fit.NO_LAYOUT;
        while (fit == Fit.NO_LAYOUT && !moves.isEmpty()) {
            position.lay(removeFavourite(moves, stop));
            fit = fill(route, at + 1);
            if (fit != Fit.FITS) {
                position.takeBack();
            }
        }
        return fit;
    }

    private Block removeFavourite(List<Block> moves, Sweep.Stop stop) {
        int favourite = 0;
        double highest = -1;
        for (int i = 0; i < moves.size(); i++) {
            double score = random.nextDouble() * appeal(moves.get(i), stop);
            if (score > highest) {
                favourite = i;
                highest = score;
            }
        }
        return moves.remove(favourite);
    }

    /** Long and plentiful ships go first and water last, which saves a mixture of easy pieces for the end. */
    private int appeal(Block move, Sweep.Stop stop) {
        boolean alongStrip = move.length() == 1 || move.isVertical() == stop.vertical();
        return position.stock(move) * move.length() * move.length() * (alongStrip ? ALONG_STRIP_BONUS : 1);
    }
}
