package battleship.review;

import battleship.computer.Heatmap;
import battleship.computer.Strategy;
import battleship.game.Coordinate;
import battleship.game.Mark;
import battleship.game.Size;
import battleship.game.TargetView;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;

/** Shooters who read the heat map roughly, as a careful person might, but for one flaw. */
enum FlawedShooter implements Strategy {
    /** Searches any water still in doubt. */
    RANDOM_SEARCH,
    /** Searches next to its misses. */
    NO_PARITY,
    /** Searches cell after cell along the rows, starting from the fourth. */
    SWEEPS_ROWS,
    /** Searches one colour of a chessboard in reading order, and then the other. */
    CHESSBOARD,
    /** Two times in three, goes on searching far from a ship that it has hit. */
    LEAVES_WOUNDED,
    /** Two times in three, searches all round a wreck. */
    BESIDE_WRECKS,

    /** Skips the water that the sonar has cleared, but follows up no contact. Without a sonar it searches at random. */
    IGNORES_CONTACTS,
    /** Always takes the likeliest cell. */
    FLAWLESS,
    /** Takes any legal cell, even after a hit. */
    RANDOM;

    private static final double ROUGHNESS = 0.3;

    @Override
    public List<Coordinate> aim(TargetView view, int shots, RandomGenerator random) {
        ToDoubleFunction<Coordinate> wish = this == RANDOM ? cell -> random.nextDouble() : wish(view, random);
        List<Coordinate> legal = view.size().cells().stream()
                .filter(cell -> !view.mark(cell).isShot())
                .toList();
        Map<Coordinate, Double> wishes = new HashMap<>();
        legal.forEach(cell -> wishes.put(cell, wish.applyAsDouble(cell)));
        return legal.stream()
                .sorted(Comparator.<Coordinate>comparingDouble(wishes::get).reversed())
                .limit(shots)
                .toList();
    }

    private ToDoubleFunction<Coordinate> wish(TargetView view, RandomGenerator random) {
        Heatmap heatmap = Heatmap.of(view);
        boolean tempted = random.nextInt(3) > 0;
        return cell -> {
            double chance = heatmap.chance(cell);
            if (this == FLAWLESS) {
                return chance;
            }
            double rough = chance * (1 + ROUGHNESS * random.nextDouble());
            if (this == LEAVES_WOUNDED && tempted && isWounded(view)) {
                return chance > 0 && !isWithin(view, cell, 2, Mark.HIT) ? 1 + random.nextDouble() : rough / 2;
            }
            boolean clue = (chance > 0.2 && isBeside(view, cell, Mark.HIT))
                    || (chance > 0
                            && this != IGNORES_CONTACTS
                            && view.contacts().stream().anyMatch(cells -> cells.contains(cell)));
            return clue ? 10 + rough : search(view, cell, rough, tempted, random);
        };
    }

    private double search(TargetView view, Coordinate cell, double rough, boolean tempted, RandomGenerator random) {
        Size size = view.size();
        return switch (this) {
            case RANDOM_SEARCH, IGNORES_CONTACTS -> view.mark(cell) == Mark.UNKNOWN ? random.nextDouble() : 0;
            case NO_PARITY -> rough > 0 && isBeside(view, cell, Mark.MISS) ? 2 + random.nextDouble() : rough;
            case BESIDE_WRECKS -> tempted && isWithin(view, cell, 1, Mark.SUNK) ? 2 + rough : rough;

            case SWEEPS_ROWS ->
                rough > 0 ? 1.0 / (1 + Math.floorMod(size.indexOf(cell) - 3 * size.width(), size.area())) : 0;
            case CHESSBOARD ->
                view.mark(cell) == Mark.UNKNOWN
                        ? (cell.column() + cell.row() + 1) % 2 + 1.0 / (2 + size.indexOf(cell))
                        : 0;

            default -> rough;
        };
    }

    private static boolean isWounded(TargetView view) {
        return view.shots().stream().anyMatch(shot -> view.mark(shot.cell()) == Mark.HIT);
    }

    private static boolean isBeside(TargetView view, Coordinate cell, Mark mark) {
        return view.size().ring(cell, 1).stream()
                .anyMatch(near ->
                        view.mark(near) == mark && (near.row() == cell.row() || near.column() == cell.column()));
    }

    private static boolean isWithin(TargetView view, Coordinate cell, int distance, Mark mark) {
        return distance > 0
                && (view.size().ring(cell, distance).stream().anyMatch(near -> view.mark(near) == mark)
                        || isWithin(view, cell, distance - 1, mark));
    }
}
