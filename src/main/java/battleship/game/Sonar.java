package battleship.game;

/** How far a miss hears. The ranges come first, so that each one's number in a list is the range itself. */
public enum Sonar implements Rule.Value {
    ONE,
    TWO,
    THREE,
    OFF;

    /** Below a tenth of the cells, most of a game is a row of misses. */
    public static boolean isAdvisable(Rules rules) {
        return rules.size().area() > 50
                && 10 * rules.ships().cells() < rules.size().area();
    }

    public int range() {
        return this == OFF ? 0 : ordinal() + 1;
    }

    @Override
    public String keyword() {
        return this == OFF ? "off" : String.valueOf(range());
    }

    /** The answer to a miss on an ocean where its whole volley has landed. */
    ShotResult.Miss from(Coordinate cell, Ocean ocean) {
        int distance = 1;
        while (distance <= range()
                && ocean.view().size().ring(cell, distance).stream().noneMatch(ocean::hidesShip)) {
            distance++;
        }
        return new ShotResult.Miss(distance, range());
    }
}
