package battleship.record;

import battleship.game.Translatable;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;

/** What the player must be told about saving. */
public sealed interface SaveNews {
    /**
     * Saving has stopped working. This is reported once, until saving works again.
     *
     * @param where the game's file, or the folder of games when it has none yet
     */
    record Failed(Path where, Cause cause) implements SaveNews, Translatable {
        @Override
        public String key() {
            return "saveFailed." + cause.name();
        }

        @Override
        public List<Object> arguments() {
            return List.of(where, cause.reason());
        }
    }

    /** Saving works again after an outage. */
    record Recovered(Path file) implements SaveNews {}

    /** The expected file holds something else, so the game is kept in this one. */
    record Moved(Path file) implements SaveNews {}

    /**
     * Why a file could not be written.
     *
     * @param name picks the sentence for a cause that Java reports without any words
     * @param reason the system's own words, if it gave any
     */
    record Cause(String name, String reason) {
        public static final Cause NO_FOLDER = new Cause("NO_FOLDER", "");
        public static final Cause NO_PERMISSION = new Cause("NO_PERMISSION", "");
        public static final Cause NOT_A_FILE = new Cause("NOT_A_FILE", "");
        public static final Cause IN_USE = new Cause("IN_USE", "");
        public static final Cause OTHER = new Cause("OTHER", "");

        static Cause of(IOException failure) {
            if (failure instanceof NoSuchFileException || failure instanceof FileAlreadyExistsException) {
                // FileAlreadyExistsException means that a plain file stands where the folder should be made.
                return NO_FOLDER;
            } else if (failure instanceof AccessDeniedException) {
                return NO_PERMISSION;
            } else if (failure instanceof AtomicFile.NotAFile) {
                return NOT_A_FILE;
            } else if (failure instanceof AtomicFile.Busy) {
                return IN_USE;
            }
            String reason = failure instanceof FileSystemException refusal ? refusal.getReason() : failure.getMessage();
            return reason == null ? OTHER : new Cause("SYSTEM", reason);
        }
    }
}
