package battleship.layout;

import battleship.game.Fleet;
import battleship.game.Place;
import battleship.game.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Decides whether a fleet can be completed, trying the cheapest arguments first. A fleet always gets the same result.
 */
final class Packer {
    /**
     * How many attempts the search gets in each of its two runs. Nearly every set is decided in the first. Merging the
     * runs would change the layouts that a seed gives on a very crowded ocean.
     */
    private static final int FIRST_ATTEMPTS = 20;

    private static final int FURTHER_ATTEMPTS = 250;

    /** The layout has a place for each unplaced ship, in any order. It is empty unless the ships fit. */
    record Result(Fit fit, List<Place> layout) {
        Result(Fit fit) {
            this(fit, List.of());
        }
    }

    private Packer() {}

    static Result pack(Fleet partial) {
        Rules rules = partial.rules();
        if (rules.ships().isEmpty()) {
            return new Result(Fit.NO_SHIP);
        }
        int longestShip = rules.ships().types().get(0).length();
        if (longestShip > Math.max(rules.size().width(), rules.size().height())) {
            return new Result(Fit.SHIP_TOO_LONG);
        }
        PackingProblem problem = PackingProblem.of(partial);
        if (problem.spareCells() < 0) {
            return new Result(Fit.TOO_LITTLE_ROOM);
        }
        return packGreedily(problem).orElseGet(() -> search(problem.withoutUnreachableCells()));
    }

    /** Gives each ship the first place that is open to it, which is enough for any roomy fleet. */
    private static Optional<Result> packGreedily(PackingProblem problem) {
        FreeCells grid = problem.newGrid();
        List<Place> layout = new ArrayList<>();
        for (PackingProblem.Group group : problem.groups()) {
            int unplaced = group.count();
            for (Place place : group.places()) {
                if (unplaced > 0 && grid.admits(place)) {
                    grid.take(place);
                    layout.add(place);
                    unplaced--;
                }
            }
            if (unplaced > 0) {
                return Optional.empty();
            }
        }
        return Optional.of(new Result(Fit.FITS, layout));
    }

    private static Result search(PackingProblem problem) {
        if (problem.spareCells() < 0
                || problem.groups().stream().anyMatch(group -> group.places().isEmpty())) {
            return new Result(Fit.NO_LAYOUT);
        }
        BacktrackingSearch search = new BacktrackingSearch(problem, new SplittableRandom(0));
        Result first = search.run(FIRST_ATTEMPTS);
        return first.fit() == Fit.TOO_CROWDED_TO_TELL ? search.run(FURTHER_ATTEMPTS) : first;
    }
}
