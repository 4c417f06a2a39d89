package battleship.game;

/** Within how many cells a miss tells of a ship. */
public enum Sonar implements Rule.Value, Numeric {
    OFF,
    ONE,
    TWO,
    THREE;

    /** When the ships cover less than a tenth of a large ocean, most of a game is spent missing. */
    public static boolean isAdvisable(Rules rules) {
        return rules.size().area() > 50
                && 10 * rules.ships().cells() < rules.size().area();
    }

    public int range() {
        return ordinal();
    }

    @Override
    public int number() {
        return range();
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
