package battleship.record.library;

import battleship.record.GameRecord;
import battleship.record.format.RecordReader;
import battleship.record.format.UnreadableFile;
import battleship.record.store.DiscardMark;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
        return firstUnfinished(newestFirst(folder), new FinishedCache(folder)).map(SavedGame::file);
    }

    /** The same among the last few files, so that years of finished games do not hold up the welcome. */
    public static Optional<SavedGame> recentUnfinished(Path folder) {
        List<RecordFile> recent =
                newestFirst(folder).stream().limit(RECENT_FILES).toList();
        FinishedCache finished = new FinishedCache(folder);
        Optional<SavedGame> game = firstUnfinished(recent, finished);
        finished.save(recent);
        return game;
    }

    /** The most recently written game that can be read. */
    public static Optional<Path> latest(Path folder) {
        return newestFirst(folder).stream()
                .filter(file -> read(file) != null)
                .map(RecordFile::path)
                .findFirst();
    }

    private static Optional<SavedGame> firstUnfinished(List<RecordFile> files, FinishedCache finished) {
        for (RecordFile file : files) {
            GameRecord record = finished.contains(file) || DiscardMark.isOn(file.path()) ? null : read(file);
            if (record != null && record.game().isUnderWay()) {
                return Optional.of(SavedGame.of(file.path(), file.written(), record));
            }
            if (record != null && record.game().isOver()) {
                finished.add(file);
            }
        }
        return Optional.empty();
    }

    /** Only the list of games reports what cannot be read. A search passes over it. */
    private static List<RecordFile> newestFirst(Path folder) {
        try {
            return RecordFile.newestFirst(folder);
        } catch (IOException e) {
            return List.of();
        }
    }

    private static @Nullable GameRecord read(RecordFile file) {
        try {
            return RecordReader.read(file.path());
        } catch (UnreadableFile e) {
            return null;
        }
    }
}
