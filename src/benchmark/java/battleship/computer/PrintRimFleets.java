package battleship.computer;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Prints a file of {@link RimFleets} for {@code bench --fleets}. */
public final class PrintRimFleets {
    private PrintRimFleets() {}

    /** Takes a count and a seed. */
    public static void main(String[] arguments) {
        RandomGenerator random = new SplittableRandom(Long.parseLong(arguments[1]));
        for (int line = 0; line < Integer.parseInt(arguments[0]); line++) {
            PrintFleets.print(RimFleets.draw(random));
        }
    }
}
