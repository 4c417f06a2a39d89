package battleship.layout.fit;

import battleship.game.Fleet;
import battleship.game.Rules;
import battleship.layout.Fit;
import battleship.layout.grid.Block;
import battleship.layout.grid.FreeCells;
import battleship.layout.grid.PackingProblem;
import battleship.layout.grid.ShipGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** Decides a fit, trying the cheapest arguments first. The same fleet always gets the same result. */
public final class Packer {
    private static final int EARLY_ATTEMPTS = 20;
    private static final int LATE_ATTEMPTS = 250;

    private Packer() {}

    public static PackingResult pack(Fleet partial) {
        if (partial.rules().ships().isEmpty()) {
            return PackingResult.of(Fit.NO_SHIP);
        }
        if (hasShipTooLong(partial.rules())) {
            return PackingResult.of(Fit.SHIP_TOO_LONG);
        }
        PackingProblem problem = PackingProblem.of(partial);
        if (problem.spareCells() < 0) {
            return PackingResult.of(Fit.TOO_LITTLE_ROOM);
        }
        Optional<List<Block>> layout = packGreedily(problem);
        return layout.isPresent() ? PackingResult.fits(layout.get()) : packCrowded(problem.withoutUnreachableCells());
    }

    private static boolean hasShipTooLong(Rules rules) {
        int longestShip = rules.ships().types().get(0).length();
        return longestShip > Math.max(rules.size().width(), rules.size().height());
    }

    /** Each ship takes the first place open to it, which is enough for any roomy fleet. */
    private static Optional<List<Block>> packGreedily(PackingProblem problem) {
        FreeCells grid = problem.newGrid();
        List<Block> layout = new ArrayList<>();
        for (ShipGroup group : problem.groups()) {
            for (int ship = 0; ship < group.count(); ship++) {
                List<Block> places = grid.places(group);
                if (places.isEmpty()) {
                    return Optional.empty();
                }
                Block first = places.get(0);
                grid.take(first);
                layout.add(first);
            }
        }
        return Optional.of(layout);
    }

    private static PackingResult packCrowded(PackingProblem problem) {
        if (problem.spareCells() < 0 || !problem.eachShipHasAPlace()) {
            return PackingResult.of(Fit.NO_LAYOUT);
        }
        BacktrackingSearch search = new BacktrackingSearch(problem, new SplittableRandom(0));
        PackingResult early = search.run(EARLY_ATTEMPTS);
        if (early.fit() != Fit.TOO_CROWDED_TO_TELL) {
            return early;
        }
        return PricingProof.provesImpossible(problem) ? PackingResult.of(Fit.NO_LAYOUT) : search.run(LATE_ATTEMPTS);
    }
}
