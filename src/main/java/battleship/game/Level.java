package battleship.game;

/** How well the computer plays. Scripts rely on the order: add at the end. */
public enum Level implements Opponent {
    EASY,
    NORMAL,
    HARD,
    /** As hard, with a memory of the player's finished games. */
    RIVAL;

    public boolean remembers() {
        return this == RIVAL;
    }
}
