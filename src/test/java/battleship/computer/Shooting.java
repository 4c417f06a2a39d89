package battleship.computer;

import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.Ocean;
import battleship.game.Rules;
import battleship.game.TargetView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Short ways for tests to shoot at one fleet. */
public final class Shooting {
    private Shooting() {}

    public static Ocean fire(Fleet fleet, String cells) {
        return fire(Ocean.of(fleet), Games.cells(cells));
    }

    public static Ocean fire(Ocean ocean, List<Coordinate> cells) {
        Ocean next = ocean;
        for (Coordinate cell : cells) {
            next = next.fire(List.of(cell));
        }
        return next;
    }

    static Coordinate aim(Level level, TargetView view, long seed) {
        return Strategy.of(level).aim(view, 1, new SplittableRandom(seed)).get(0);
    }

    /** The ocean before each of a strategy's shots, until the fleet is sunk. */
    public static List<Ocean> positions(Strategy strategy, Fleet fleet, RandomGenerator random) {
        List<Ocean> positions = new ArrayList<>();
        for (Ocean ocean = Ocean.of(fleet); !ocean.isDefeated(); ) {
            positions.add(ocean);
            ocean = fire(ocean, strategy.aim(ocean.view(), 1, random));
        }
        return positions;
    }

    /** Every cell of the fleet's ocean, in a random order. */
    public static List<Coordinate> shuffledCells(Fleet fleet, RandomGenerator random) {
        double[] keys = random.doubles(fleet.rules().size().area()).toArray();
        return fleet.rules().size().cells().stream()
                .sorted(Comparator.comparingDouble(
                        cell -> keys[fleet.rules().size().indexOf(cell)]))
                .toList();
    }

    public static List<Fleet> hide(Level level, Rules rules, int count, RandomGenerator random) {
        Strategy strategy = Strategy.of(level);
        return Stream.generate(() -> strategy.hide(rules, random)).limit(count).toList();
    }

    public static MeanShots sink(Strategy shooter, List<Fleet> fleets, RandomGenerator random) {
        return MeanShots.of(fleets.stream()
                .mapToInt(fleet -> Shooting.positions(shooter, fleet, random).size())
                .toArray());
    }
}
