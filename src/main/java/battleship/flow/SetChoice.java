package battleship.flow;

/** The entries of the ship set question. */
public enum SetChoice {
    CLASSIC,
    POLISH,
    CUSTOM
}
