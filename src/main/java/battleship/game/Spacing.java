package battleship.game;

/** Whether ships may touch. */
public enum Spacing implements Keyword {
    TOUCH,
    /** Neither by side nor by corner. */
    APART
}
