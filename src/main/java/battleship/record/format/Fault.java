package battleship.record.format;

import battleship.game.Coordinate;
import battleship.game.Refusal;
import battleship.game.ShotResult;
import battleship.game.Size;

/** Why a file cannot be read, with the facts needed to say so. */
public sealed interface Fault {
    /** The faults that need no further fact. */
    enum Plain implements Fault {
        MISSING,
        NOT_A_FILE,
        NO_PERMISSION,
        READ_ERROR,
        EMPTY,
        NOT_TEXT,
        NOT_A_RECORD,
        UNKNOWN_LINE,
        MALFORMED_LINE,
        REPEATED_HEADER,
        HEADER_AFTER_MOVES,
        NEEDS_VERSION_2,
        NEEDS_VERSION_3,
        CONTRADICTS_SCORE,
        MATCH_WENT_ON,
        TOO_MANY_FILES,
        CONTRADICTION,
        MATCH_ALREADY_DECIDED,
        NO_SHIP,
        AID_WITHOUT_COMPUTER,
        FIRST_PLAYER_NOT_HUMAN,
        NOT_A_SETTING
    }

    record TooLarge(int maxBytes) implements Fault {}

    /** The version is a short run of digits and dots, so it is safe to print. */
    record NewerVersion(String version) implements Fault {}

    /** The keyword is how the missing line starts, such as {@code ocean} or {@code player 2}. */
    record MissingHeader(String keyword) implements Fault {}

    /** An incomplete volley is a {@link Refusal.WrongShotCount}. */
    record Illegal(Refusal refusal) implements Fault {}

    record WrongResult(Coordinate cell, ShotResult actual) implements Fault {}

    /** A line of a fleets file has too few ships, or too many. */
    record WrongShipCount(int due) implements Fault {}

    record UnknownSetting(String key) implements Fault {}

    record WrongSetting(String key, String value) implements Fault {}

    /** With this key of the settings file, the fleet cannot be placed on the ocean. */
    record FleetDoesNotFit(String key, Size ocean) implements Fault {}
}
