package battleship.record.store;

import java.nio.file.Path;

/** What the player must be told about saving. */
public sealed interface SaveNews {
    /**
     * Saving has stopped working. Told once for each outage.
     *
     * @param where the game's file, or the folder of games when it has none yet
     */
    record Failed(Path where, Cause cause) implements SaveNews {}

    /** Saving works again after an outage. */
    record Recovered(Path file) implements SaveNews {}

    /** The expected file holds something else, so the game is kept in this one. */
    record Moved(Path file) implements SaveNews {}

    enum Cause {
        NO_PERMISSION,
        NO_FOLDER,
        DISK_FULL,
        IN_USE,
        NOT_A_FILE,
        OTHER
    }
}
