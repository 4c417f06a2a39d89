package battleship.game;

/** The length of a match. A game on its own is a best of one. */
public enum BestOf implements Numeric {
    OFF,
    THREE,
    FIVE,
    SEVEN;

    public int winsNeeded() {
        return ordinal() + 1;
    }

    public int games() {
        return 2 * winsNeeded() - 1;
    }

    @Override
    public int number() {
        return this == OFF ? 0 : games();
    }
}
