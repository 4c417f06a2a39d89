package battleship.game;

/** How well the computer plays. Scripts rely on the order: add at the end. */
public enum Level implements Opponent {
    EASY,
    NORMAL,
    HARD
}
