package battleship.record.format;

import battleship.game.Refusal;
import battleship.game.Translatable;
import java.util.List;

/** Why a file cannot be read. */
public sealed interface Fault extends Translatable {
    /** The faults whose texts have no arguments. */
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
        HABIT_WITHOUT_RIVAL,
        FIRST_PLAYER_NOT_HUMAN,
        NOT_A_SETTING;

        @Override
        public String key() {
            return "fault." + name();
        }

        @Override
        public List<Object> arguments() {
            return List.of();
        }
    }

    record Detailed(String key, List<Object> arguments) implements Fault {}

    static Fault of(String key, Object... arguments) {
        return new Detailed(key, List.of(arguments));
    }

    /** A move that the rules refuse. An incomplete volley counts as one. */
    static Fault illegal(Refusal refusal) {
        return new Detailed(refusal.key(), refusal.arguments());
    }

    static Fault tooLarge(int maxBytes) {
        return maxBytes < 1_000_000
                ? of("fault.tooLarge.kB", maxBytes / 1000)
                : of("fault.tooLarge.MB", maxBytes / 1_000_000);
    }
}
