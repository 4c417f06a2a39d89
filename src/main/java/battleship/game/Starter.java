package battleship.game;

/** Who is to fire first. */
public enum Starter implements Keyword {
    ONE,
    TWO,
    RANDOM;

    public Side choose(Seed seed) {
        return switch (this) {
            case ONE -> Side.ONE;
            case TWO -> Side.TWO;
            case RANDOM -> seed.random(Seed.Purpose.DRAW, Side.ONE, 0).nextBoolean() ? Side.ONE : Side.TWO;
        };
    }
}
