package battleship.flow;

import java.util.List;

/** An answer that is a single word or an empty line. */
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
    /** Turns the sonar on or off at the question about the ship set. */
    SONAR,
    AUTO,
    UNDO,
    RESET,
    START,
    /** The word "move" without a cell. With a cell, it is an {@link Intent.Lift}. */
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
    /** The word "say" or "name" without the text that should follow it. */
    SAY,
    NAME,
    HELP,
    QUIT;

    /** The commands that only ask for information. They work wherever an ocean is shown, and no prompt lists them. */
    public static final List<Command> QUERIES = List.of(LOOK, STATUS, BOARD, REPEAT);

    /** The commands that are followed by the number of a saved game. */
    public static final List<Command> ON_A_GAME = List.of(RESUME, REPLAY, DELETE);
}
