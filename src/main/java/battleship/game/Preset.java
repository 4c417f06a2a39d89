package battleship.game;

/** The named variants of the game. */
public enum Preset implements Keyword {
    CLASSIC(ShipSet.CLASSIC, Starter.ONE),
    POLISH(ShipSet.POLISH, Starter.RANDOM, Spacing.APART),
    RUSSIAN(ShipSet.POLISH, Starter.RANDOM, Spacing.APART, Turns.AGAIN),
    SALVO(ShipSet.CLASSIC, Starter.ONE, Turns.SALVO);

    @SuppressWarnings("ImmutableEnumChecker") // Rules are immutable.
    private final Rules rules;

    private final Starter starter;

    Preset(ShipSet ships, Starter starter, Rule.Value... values) {
        this.rules = new Rules(new Size(10, 10), ships, values);
        this.starter = starter;
    }

    public Rules rules() {
        return rules;
    }

    public Starter starter() {
        return starter;
    }
}
