package battleship.game;

/** The range of the sonar. With a sonar, each miss tells how far away the nearest ship is, if one is in range. */
public enum Sonar implements Rule.Value, Numeric {
    OFF,
    ONE,
    TWO,
    THREE;

    /** Whether to suggest the sonar. When ships cover under a tenth of a large ocean, most shots are misses. */
    public static boolean isAdvisable(Rules rules) {
        return rules.size().area() > 50
                && 10 * rules.ships().cells() < rules.size().area();
    }

    /** The range in cells. The constants are declared in order of range, from 0. */
    public int range() {
        return ordinal();
    }

    @Override
    public int number() {
        return range();
    }
}
