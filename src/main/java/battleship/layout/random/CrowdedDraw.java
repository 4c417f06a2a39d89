package battleship.layout.random;

import battleship.layout.Fit;
import battleship.layout.fit.BacktrackingSearch;
import battleship.layout.fit.PackingResult;
import battleship.layout.grid.Block;
import battleship.layout.grid.FreeCells;
import battleship.layout.grid.PackingProblem;
import battleship.layout.grid.ShipGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A varied layout, though not a uniform one, for oceans too crowded for a {@link UniformDraw}. It searches for one,
 * then again and again lifts a few neighbouring ships and places them anew. Lifting several at once lets ships swap
 * and turn even in an ocean with no free cell.
 */
public final class CrowdedDraw {
    private static final int SEARCH_ATTEMPTS = 30;
    private static final int BASE_MOVES = 1_000;
    private static final int MOVES_PER_SHIP = 20;
    private static final int MAX_DISTANCE = 4;

    /** More than this would hardly ever all land again. */
    private static final int MAX_LIFTED = 6;

    private final RandomGenerator random;
    private final List<MovableShip> ships = new ArrayList<>();
    private FreeCells grid;

    /** One ship and its current place. */
    private static final class MovableShip {
        private final ShipGroup group;
        private Block place;

        MovableShip(ShipGroup group, Block place) {
            this.group = group;
            this.place = place;
        }
    }

    private CrowdedDraw(PackingProblem problem, List<Block> layout, RandomGenerator random) {
        this.grid = problem.newGrid();
        this.random = random;
        for (ShipGroup group : problem.groups()) {
            for (Block place : layout) {
                if (place.length() == group.length()) {
                    ships.add(new MovableShip(group, place));
                    grid.take(place);
                }
            }
        }
    }

    /** Blocks in placing order. The known layout is the fallback when a fresh search finds none. */
    public static List<Block> draw(PackingProblem problem, List<Block> known, RandomGenerator random) {
        PackingResult fresh = new BacktrackingSearch(problem.withoutUnreachableCells(), random).run(SEARCH_ATTEMPTS);
        List<Block> layout = new ArrayList<>(fresh.fit() == Fit.FITS ? fresh.layout() : known);
        mirrorAtRandom(layout, problem.newGrid(), random);
        CrowdedDraw draw = new CrowdedDraw(problem, layout, random);
        for (int move = 0; move < BASE_MOVES + MOVES_PER_SHIP * layout.size(); move++) {
            draw.moveTogether(draw.pickNeighbours());
        }
        return draw.ships.stream().map(ship -> ship.place).toList();
    }

    /** The search crowds long ships into the top left, and in a tight ocean no move gets them out. */
    private static void mirrorAtRandom(List<Block> layout, FreeCells grid, RandomGenerator random) {
        if (grid.isAllFree() && random.nextBoolean()) {
            layout.replaceAll(block -> block.mirroredLeftToRight(grid));
        }
        if (grid.isAllFree() && random.nextBoolean()) {
            layout.replaceAll(block -> block.mirroredTopToBottom(grid));
        }
    }

    /** The ships near a random one, longest first. */
    private List<MovableShip> pickNeighbours() {
        Block centre = ships.get(random.nextInt(ships.size())).place;
        int columns = random.nextInt(MAX_DISTANCE + 1);
        int rows = random.nextInt(MAX_DISTANCE + 1);
        List<MovableShip> neighbours = new ArrayList<>();
        for (MovableShip ship : ships) {
            if (ship.place.isWithin(columns, rows, centre)) {
                neighbours.add(ship);
            }
        }
        while (neighbours.size() > MAX_LIFTED) {
            neighbours.remove(random.nextInt(neighbours.size()));
        }
        return neighbours;
    }

    /** Changes nothing unless every ship lands. */
    private void moveTogether(List<MovableShip> lifted) {
        FreeCells trial = grid.copy();
        for (MovableShip ship : lifted) {
            trial.release(ship.place);
        }
        List<Block> newPlaces = new ArrayList<>();
        for (MovableShip ship : lifted) {
            List<Block> places = trial.places(ship.group);
            if (places.isEmpty()) {
                return;
            }
            Block newPlace = places.get(random.nextInt(places.size()));
            trial.take(newPlace);
            newPlaces.add(newPlace);
        }
        grid = trial;
        for (int i = 0; i < lifted.size(); i++) {
            lifted.get(i).place = newPlaces.get(i);
        }
    }
}
