package battleship.game;

/** Who is to fire first. */
public enum Starter implements Keyword {
    // Saved matches depend on this order: add at the end.
    ONE,
    TWO,
    RANDOM,
    ALTERNATE,
    LOSER;

    private static final long MARKED_DIGITS = 100_000_000;
    private static final long FIRST_MARK = 99_999_990;

    /** For a game that follows no other. */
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

    /** A record only says who began, so the last digits of a match's seeds say how, unless the opener alternates. */
    public Seed mark(Seed seed) {
        // Mixed, since small seeds differ in those digits alone; halved, to leave room for the mark.
        long mixed = seed.ofGame(0).value() / 2;
        return this == ALTERNATE ? seed : new Seed(mixed - mixed % MARKED_DIGITS + FIRST_MARK + ordinal());
    }

    public static Starter markedIn(Seed seed) {
        long index = seed.value() % MARKED_DIGITS - FIRST_MARK;
        return index >= 0 && index < values().length ? values()[(int) index] : ALTERNATE;
    }
}
