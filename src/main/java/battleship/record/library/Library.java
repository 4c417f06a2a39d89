package battleship.record.library;

import battleship.record.format.UnreadableFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The games in a folder.
 *
 * @param games oldest first, so that a game keeps its number, its index plus one, as others are played
 */
public record Library(List<SavedGame> games, List<Library.Unreadable> unreadable) {
    private static final int RECENT_FILES = 20;

    public record Unreadable(Path file, UnreadableFile cause) {}

    public Library {
        games = List.copyOf(games);
        unreadable = List.copyOf(unreadable);
    }

    /** A missing folder is an empty library. One that cannot be listed is itself reported as unreadable. */
    public static Library scan(Path folder) {
        return LibraryScan.of(folder);
    }

    /** The most recently written game that can be read and is under way. */
    public static Optional<Path> latestUnfinished(Path folder) {
        return Latest.UNFINISHED.in(folder, Integer.MAX_VALUE).map(SavedGame::file);
    }

    /** The same among the last few files, so that years of finished games do not hold up the welcome. */
    public static Optional<SavedGame> recentUnfinished(Path folder) {
        return Latest.UNFINISHED.in(folder, RECENT_FILES);
    }

    /** The most recently written game that can be read. */
    public static Optional<Path> latest(Path folder) {
        return Latest.READABLE.in(folder, Integer.MAX_VALUE).map(SavedGame::file);
    }
}
