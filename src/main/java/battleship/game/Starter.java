package battleship.game;

/** How the side that fires first is chosen. */
public enum Starter implements Keyword {
    ONE,
    TWO,
    RANDOM,
    ALTERNATE,
    LOSER;

    /** Chooses for a game that has no previous game. */
    public Side choose(Seed seed) {
        return switch (this) {
            case ONE, ALTERNATE, LOSER -> Side.ONE;
            case TWO -> Side.TWO;
            case RANDOM -> seed.random(Seed.Purpose.DRAW, Side.ONE, 0).nextBoolean() ? Side.ONE : Side.TWO;
        };
    }

    public Side chooseAfter(Game finished, Seed seed) {
        return switch (this) {
            case ALTERNATE -> finished.first().other();
            case LOSER -> finished.winner().orElseThrow().other();
            default -> choose(seed);
        };
    }

    public boolean dependsOnLastGame() {
        return this == ALTERNATE || this == LOSER;
    }
}
