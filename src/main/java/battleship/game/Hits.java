package battleship.game;

/** Whether a hit reveals the type of the ship that it struck. */
public enum Hits implements Rule.Value {
    ANONYMOUS,
    /** The type is announced, as in the boxed game. */
    NAMED
}
