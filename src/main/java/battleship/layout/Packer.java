package battleship.layout;

import battleship.game.Fleet;
import battleship.game.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** Decides a fit by trying ever dearer arguments. The same fleet always gets the same verdict. */
final class Packer {
    private static final int EARLY_ATTEMPTS = 20;
    private static final int LATE_ATTEMPTS = 250;

    private Packer() {}

    static Verdict pack(Fleet partial) {
        if (partial.rules().ships().isEmpty()) {
            return Verdict.of(Fit.NO_SHIP);
        }
        if (hasShipTooLong(partial.rules())) {
            return Verdict.of(Fit.SHIP_TOO_LONG);
        }
        Puzzle puzzle = Puzzle.of(partial);
        if (puzzle.spareCells() < 0) {
            return Verdict.of(Fit.TOO_LITTLE_ROOM);
        }
        Optional<List<Block>> layout = packGreedily(puzzle);
        return layout.isPresent() ? Verdict.fits(layout.get()) : packCrowded(puzzle.withoutNooks());
    }

    private static boolean hasShipTooLong(Rules rules) {
        int longestShip = rules.ships().types().get(0).length();
        return longestShip > Math.max(rules.size().width(), rules.size().height());
    }

    /** Each ship takes the first place open to it, which is enough for any roomy fleet. */
    private static Optional<List<Block>> packGreedily(Puzzle puzzle) {
        Grid grid = puzzle.newGrid();
        List<Block> layout = new ArrayList<>();
        for (Squadron squadron : puzzle.squadrons()) {
            for (int ship = 0; ship < squadron.count(); ship++) {
                Places places = Places.of(squadron, grid);
                if (places.count() == 0) {
                    return Optional.empty();
                }
                Block first = places.get(0);
                grid.take(first);
                layout.add(first);
            }
        }
        return Optional.of(layout);
    }

    private static Verdict packCrowded(Puzzle puzzle) {
        if (puzzle.spareCells() < 0 || !puzzle.eachShipHasAPlace()) {
            return Verdict.of(Fit.NO_LAYOUT);
        }
        Search search = new Search(puzzle, new SplittableRandom(0));
        Verdict early = search.run(EARLY_ATTEMPTS);
        if (early.isDecided()) {
            return early;
        }
        return Auction.provesImpossible(puzzle) ? Verdict.of(Fit.NO_LAYOUT) : search.run(LATE_ATTEMPTS);
    }
}
