package battleship.computer;

import battleship.game.Fleet;
import battleship.game.Preset;
import battleship.habit.Hider;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/** Prints a file for {@code bench --fleets}: series of 15 classic fleets, each by another {@link Hider} of one kind. */
public final class PrintFleets {
    private static final int SERIES = 15;

    private PrintFleets() {}

    /** Takes a kind, a number of players and a seed. */
    public static void main(String[] arguments) {
        RandomGenerator random = new SplittableRandom(Long.parseLong(arguments[2]));
        for (int player = 0; player < Integer.parseInt(arguments[1]); player++) {
            Hider.valueOf(arguments[0])
                    .games(SERIES, Preset.CLASSIC.rules(), random)
                    .forEach(game -> print(game.fleet()));
        }
    }

    static void print(Fleet fleet) {
        System.out.println(fleet.ships().stream()
                .map(ship -> ship.origin() + " " + ship.direction().keyword())
                .collect(Collectors.joining(", ")));
    }
}
