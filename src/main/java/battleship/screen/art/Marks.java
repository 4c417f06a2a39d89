package battleship.screen.art;

import battleship.screen.art.Stamp.Part;
import battleship.theme.Palette;

/** The pictures of a miss and a hit, for cells of two rows or more. */
public final class Marks {
    private Marks() {}

    /** A ripple, far smaller than its cell. */
    public static void miss(Canvas canvas, Area cell, int colour) {
        double reach = (2.0 - cell.width() % 2 + (cell.width() > 6 ? 2 : 0)) / cell.width();
        Stamp.of(
                        "miss",
                        cell,
                        (x, y) -> Math.abs(offCentre(x, cell.width())) < reach
                                        && Math.abs(offCentre(y / 2, cell.height())) < 0.25
                                ? Part.BODY
                                : Part.WATER)
                .draw(canvas, cell, (part, x, y) -> colour);
    }

    /** A ball of fire with a bright core. */
    public static void hit(Canvas canvas, Area cell, int core) {
        Stamp.Shape fire = (x, y) -> {
            double distance = Math.hypot(offCentre(x, cell.width()), offCentre(y / 2, cell.height()));
            return distance < 0.5 ? Part.LIGHT : distance < 0.98 ? Part.BODY : Part.WATER;
        };
        Stamp.of("hit", cell, fire).draw(canvas, cell, (part, x, y) -> part == Part.LIGHT ? core : Palette.RED);
    }

    /** The distance from the centre, from -1 at one edge to 1 at the other. */
    private static double offCentre(double units, int characters) {
        return 2 * units / (Stamp.UNITS * characters) - 1;
    }
}
