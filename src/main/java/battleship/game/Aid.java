package battleship.game;

/** A practice aid, allowed against the computer only. */
public enum Aid implements Keyword {
    /** The player sees the computer's ships. */
    REVEAL,
    /** The computer never misses while a ship's cell remains. */
    SUPER_INSTINCT
}
