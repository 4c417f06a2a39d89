package battleship.game;

/** How well the computer plays. */
public enum Level implements Opponent {
    EASY,
    NORMAL,
    HARD,
    /** Plays like the hard level, and also remembers the player's finished games. */
    RIVAL;

    public boolean remembers() {
        return this == RIVAL;
    }
}
