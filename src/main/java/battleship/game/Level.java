package battleship.game;

/** How well the computer plays. */
public enum Level implements Keyword {
    EASY,
    NORMAL,
    HARD
}
