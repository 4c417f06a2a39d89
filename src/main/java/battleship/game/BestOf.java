package battleship.game;

/** The length of a match. A game on its own is a best of one. */
public enum BestOf implements Numeric {
    OFF(1),
    THREE(3),
    FIVE(5),
    SEVEN(7);

    private final int games;

    BestOf(int games) {
        this.games = games;
    }

    public int games() {
        return games;
    }

    public int winsNeeded() {
        return games / 2 + 1;
    }

    @Override
    public int number() {
        return this == OFF ? 0 : games;
    }
}
