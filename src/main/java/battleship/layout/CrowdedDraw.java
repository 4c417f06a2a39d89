package battleship.layout;

import battleship.game.Fleet;
import battleship.game.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/**
 * Draws a layout for an ocean that is too crowded for a uniform draw. It searches for any layout, then shuffles it by
 * lifting a few neighbouring ships and placing them again, many times over. Lifting several at once lets ships swap and
 * turn even when no cell is free. The layouts vary, but are not all equally likely.
 */
final class CrowdedDraw {
    private static final int SEARCH_ATTEMPTS = 30;
    private static final int BASE_SHUFFLES = 1_000;
    private static final int SHUFFLES_PER_SHIP = 20;
    private static final int MAX_NEIGHBOUR_DISTANCE = 4;

    /** The most ships that are lifted at once. A larger group would hardly ever fit back in. */
    private static final int MAX_LIFTED = 6;

    private final RandomGenerator random;
    private final List<Place> ships;
    private final Map<Integer, List<Place>> placesByLength = new HashMap<>();
    private FreeCells grid;

    private CrowdedDraw(PackingProblem problem, List<Place> ships, RandomGenerator random) {
        this.random = random;
        this.ships = ships;
        problem.groups().forEach(group -> placesByLength.put(group.length(), group.places()));
        grid = problem.newGrid();
        ships.forEach(grid::take);
    }

    /** The places of the unplaced ships, longest first. It starts from the known layout if a new search finds none. */
    static List<Place> draw(Fleet partial, List<Place> known, RandomGenerator random) {
        PackingProblem problem = PackingProblem.of(partial);
        Packer.Result found = new BacktrackingSearch(problem.withoutUnreachableCells(), random).run(SEARCH_ATTEMPTS);
        List<Place> ships = new ArrayList<>(found.fit() == Fit.FITS ? found.layout() : known);
        ships.sort(Comparator.comparingInt(Place::length).reversed());
        // The search crowds the long ships into the top left, and on a tight ocean no shuffle gets them out.
        if (partial.size() == 0 && random.nextBoolean()) {
            ships.replaceAll(ship -> ship.mirrored(partial.rules().size()));
        }
        if (partial.size() == 0 && random.nextBoolean()) {
            ships.replaceAll(ship -> ship.upsideDown(partial.rules().size()));
        }
        CrowdedDraw draw = new CrowdedDraw(problem, ships, random);
        for (int shuffle = 0; shuffle < BASE_SHUFFLES + SHUFFLES_PER_SHIP * ships.size(); shuffle++) {
            draw.placeAgain(draw.pickNeighbours());
        }
        return ships;
    }

    /** The indexes of the ships near a random one. Distances are between middles, which treats all edges alike. */
    private List<Integer> pickNeighbours() {
        Place centre = ships.get(random.nextInt(ships.size()));
        int columns = random.nextInt(MAX_NEIGHBOUR_DISTANCE + 1);
        int rows = random.nextInt(MAX_NEIGHBOUR_DISTANCE + 1);
        List<Integer> neighbours = new ArrayList<>();
        for (int i = 0; i < ships.size(); i++) {
            Place ship = ships.get(i);
            if (Math.abs(ship.left() + ship.right() - centre.left() - centre.right()) <= 2 * columns
                    && Math.abs(ship.top() + ship.bottom() - centre.top() - centre.bottom()) <= 2 * rows) {
                neighbours.add(i);
            }
        }
        while (neighbours.size() > MAX_LIFTED) {
            neighbours.remove(random.nextInt(neighbours.size()));
        }
        return neighbours;
    }

    /** Changes nothing unless every lifted ship finds a place. */
    private void placeAgain(List<Integer> lifted) {
        FreeCells trial = grid.copy();
        lifted.forEach(ship -> trial.release(ships.get(ship)));
        Map<Integer, Place> moved = new HashMap<>();
        for (int ship : lifted) {
            List<Place> open = placesByLength.getOrDefault(ships.get(ship).length(), List.of()).stream()
                    .filter(trial::admits)
                    .toList();
            if (open.isEmpty()) {
                return;
            }
            Place place = open.get(random.nextInt(open.size()));
            trial.take(place);
            moved.put(ship, place);
        }
        grid = trial;
        moved.forEach(ships::set);
    }
}
