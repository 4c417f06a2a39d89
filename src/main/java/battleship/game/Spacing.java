package battleship.game;

/** Whether ships may touch. */
public enum Spacing implements Rule.Value {
    TOUCH,
    /** Neither by side nor by corner. */
    APART;

    /** The cells of water that must lie between two ships. */
    public int gap() {
        return this == APART ? 1 : 0;
    }
}
