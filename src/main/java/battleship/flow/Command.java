package battleship.flow;

import java.util.List;

/** An answer that is a single word, or none. */
public enum Command implements Intent {
    /** An empty line. */
    ENTER,
    YES,
    NO,
    OPTIONS,
    RESUME,
    HISTORY,
    RECORDS,
    DELETE,
    BACK,
    /** Turns the sonar on or off, where the set screen offers it. */
    SONAR,
    AUTO,
    UNDO,
    RESET,
    START,
    /** Without a cell, it only asks for one. */
    MOVE,
    ROTATE,
    /** Fires a salvo that was picked cell by cell. */
    FIRE,
    MENU,
    HINT,
    HEAT,
    NEW,
    RESIGN,
    REPLAY,
    FIRST,
    PREVIOUS,
    NEXT,
    SUMMARY,
    PLAY,
    PAUSE,
    ADVICE,
    MISTAKE,
    BEST,
    OTHER,
    BOARD,
    LOOK,
    STATUS,
    REPEAT,
    /** Without words, these two only ask for them. */
    SAY,
    NAME,
    HELP,
    QUIT;

    /** The words that only ask to be told something. They work wherever an ocean is in sight, and no prompt lists them. */
    public static final List<Command> QUERIES = List.of(LOOK, STATUS, BOARD, REPEAT);

    /** The words that take the number of a saved game. */
    public static final List<Command> ON_A_GAME = List.of(RESUME, REPLAY, DELETE);
}
