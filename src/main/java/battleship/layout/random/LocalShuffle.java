package battleship.layout.random;

import battleship.layout.grid.Block;
import battleship.layout.grid.FreeCells;
import battleship.layout.grid.PackingProblem;
import battleship.layout.grid.ShipGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Randomizes a known layout by lifting a few neighbouring ships and placing them again. Lifting several at once lets
 * ships swap and turn even in an ocean with no free cell.
 */
final class LocalShuffle {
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

    private LocalShuffle(PackingProblem problem, List<Block> layout, RandomGenerator random) {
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

    /** Another layout of the problem, in placing order. */
    static List<Block> shuffle(PackingProblem problem, List<Block> layout, RandomGenerator random) {
        LocalShuffle shuffle = new LocalShuffle(problem, layout, random);
        for (int move = 0; move < BASE_MOVES + MOVES_PER_SHIP * layout.size(); move++) {
            shuffle.moveTogether(shuffle.pickNeighbours());
        }
        return shuffle.ships.stream().map(ship -> ship.place).toList();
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
