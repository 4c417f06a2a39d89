package battleship.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Stirs a known layout by lifting a few neighbouring ships and dropping them again. Lifting several at once lets ships
 * swap and turn even in an ocean with no free cell.
 */
final class Shuffle {
    private static final int BASE_MOVES = 1_000;
    private static final int MOVES_PER_SHIP = 20;
    private static final int MAX_REACH = 4;

    /** More than this would hardly ever all land again. */
    private static final int MAX_LIFTED = 6;

    private final RandomGenerator random;
    private final List<Berth> berths = new ArrayList<>();
    private Grid grid;

    /** One ship and its current place. */
    private static final class Berth {
        private final Squadron squadron;
        private Block place;

        Berth(Squadron squadron, Block place) {
            this.squadron = squadron;
            this.place = place;
        }
    }

    private Shuffle(Puzzle puzzle, List<Block> layout, RandomGenerator random) {
        this.grid = puzzle.newGrid();
        this.random = random;
        for (Squadron squadron : puzzle.squadrons()) {
            for (Block place : layout) {
                if (place.length() == squadron.length()) {
                    berths.add(new Berth(squadron, place));
                    grid.take(place);
                }
            }
        }
    }

    /** Another layout of the puzzle, in placing order. */
    static List<Block> stir(Puzzle puzzle, List<Block> layout, RandomGenerator random) {
        Shuffle shuffle = new Shuffle(puzzle, layout, random);
        for (int move = 0; move < BASE_MOVES + MOVES_PER_SHIP * layout.size(); move++) {
            shuffle.moveTogether(shuffle.pickNeighbours());
        }
        return shuffle.berths.stream().map(berth -> berth.place).toList();
    }

    /** The ships near a random one, longest first. */
    private List<Berth> pickNeighbours() {
        Block centre = berths.get(random.nextInt(berths.size())).place;
        int columns = random.nextInt(MAX_REACH + 1);
        int rows = random.nextInt(MAX_REACH + 1);
        List<Berth> neighbours = new ArrayList<>();
        for (Berth berth : berths) {
            if (berth.place.isWithin(columns, rows, centre)) {
                neighbours.add(berth);
            }
        }
        while (neighbours.size() > MAX_LIFTED) {
            neighbours.remove(random.nextInt(neighbours.size()));
        }
        return neighbours;
    }

    /** Changes nothing unless every ship lands. */
    private void moveTogether(List<Berth> lifted) {
        Grid trial = grid.copy();
        for (Berth berth : lifted) {
            trial.release(berth.place);
        }
        List<Block> landings = new ArrayList<>();
        for (Berth berth : lifted) {
            Places places = Places.of(berth.squadron, trial);
            if (places.count() == 0) {
                return;
            }
            Block landing = places.get(random.nextInt(places.count()));
            trial.take(landing);
            landings.add(landing);
        }
        grid = trial;
        for (int i = 0; i < lifted.size(); i++) {
            lifted.get(i).place = landings.get(i);
        }
    }
}
