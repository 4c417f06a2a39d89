package battleship.record.library;

import battleship.game.Game;
import battleship.record.GameRecord;
import battleship.record.format.RecordReader;
import battleship.record.format.UnreadableFile;
import battleship.record.store.DiscardMark;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;

/**
 * The games in a folder.
 *
 * @param games oldest first, so that a game keeps its number, its index plus one, as others are played
 */
public record Library(List<SavedGame> games, List<Library.Unreadable> unreadable) {
    public static final Library EMPTY = new Library(List.of(), List.of());

    private static final int RECENT_FILES = 20;

    public record Unreadable(Path file, UnreadableFile cause) {}

    /** Told after each file, on the thread that asked for the games. */
    public interface Progress {
        Progress NONE = (done, total) -> {};

        void filesRead(int done, int total);
    }

    public Library {
        games = List.copyOf(games);
        unreadable = List.copyOf(unreadable);
    }

    public static Library scan(Path folder) {
        return scan(folder, Progress.NONE);
    }

    /** Reads the folder once. To look again and again, keep a {@link History}. */
    public static Library scan(Path folder, Progress progress) {
        return new History(folder).games(progress);
    }

    /** The most recently written game that is under way and was not discarded. */
    public static Optional<Path> latestUnfinished(Path folder) {
        return latest(folder, Integer.MAX_VALUE, Library::isOffered).map(SavedGame::file);
    }

    /** The same among the last few files, so that years of finished games do not hold up the welcome. */
    public static Optional<SavedGame> recentUnfinished(Path folder) {
        return latest(folder, RECENT_FILES, Library::isOffered);
    }

    /** The most recently written game that can be read. */
    public static Optional<Path> latest(Path folder) {
        return latest(folder, Integer.MAX_VALUE, (file, game) -> true).map(SavedGame::file);
    }

    private static boolean isOffered(Path file, Game game) {
        return game.isUnderWay() && !DiscardMark.isOn(file);
    }

    private static Optional<SavedGame> latest(Path folder, int mostFiles, BiPredicate<Path, Game> wanted) {
        List<RecordFile> files;
        try {
            files = RecordFile.newestFirst(folder);
        } catch (IOException e) {
            return Optional.empty();
        }
        for (RecordFile file : files.subList(0, Math.min(mostFiles, files.size()))) {
            try {
                GameRecord record = RecordReader.read(file.path());
                if (wanted.test(file.path(), record.game())) {
                    return Optional.of(SavedGame.of(file.path(), file.written(), record));
                }
            } catch (UnreadableFile e) {
                // The list of games reports it; here the next file will do.
            }
        }
        return Optional.empty();
    }
}
