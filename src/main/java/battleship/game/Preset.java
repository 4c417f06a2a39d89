package battleship.game;

/** The named variants of the game. */
public enum Preset implements Keyword {
    CLASSIC,
    POLISH,
    RUSSIAN,
    SALVO;

    public Rules rules() {
        Size size = new Size(10, 10);
        return switch (this) {
            case CLASSIC -> new Rules(size, ShipSet.CLASSIC, Spacing.TOUCH, Turns.ALTERNATE);
            case POLISH -> new Rules(size, ShipSet.POLISH, Spacing.APART, Turns.ALTERNATE);
            case RUSSIAN -> new Rules(size, ShipSet.POLISH, Spacing.APART, Turns.AGAIN);
            case SALVO -> new Rules(size, ShipSet.CLASSIC, Spacing.TOUCH, Turns.SALVO);
        };
    }

    public Starter starter() {
        return this == POLISH || this == RUSSIAN ? Starter.RANDOM : Starter.ONE;
    }
}
