package battleship.record.library;

import battleship.record.GameRecord;
import battleship.record.format.RecordReader;
import battleship.record.format.TextFile;
import battleship.record.format.UnreadableFile;
import battleship.record.store.DiscardMark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the games written last, and passes over what cannot be read. A hidden file lists the recent records that are
 * finished, since replaying them would slow every launch. A line names one state of one file.
 */
public final class LatestGames {
    private static final int RECENT_FILES = 20;
    private static final String FINISHED = ".battleship-finished";
    private static final int MAX_FINISHED_BYTES = 64_000;

    private LatestGames() {}

    public static Optional<Path> latest(Path folder) {
        return newestFirst(folder).stream()
                .filter(file -> read(file) != null)
                .map(RecordFile::path)
                .findFirst();
    }

    /** The latest game that was not discarded and is under way, or is the last so far of an undecided match. */
    public static Optional<Path> latestUnfinished(Path folder) {
        return firstUnfinished(newestFirst(folder), readFinished(folder)).map(SavedGame::file);
    }

    /** The same among the last few files, so that years of finished games do not hold up the welcome. */
    public static Optional<SavedGame> recentUnfinished(Path folder) {
        List<RecordFile> recent =
                newestFirst(folder).stream().limit(RECENT_FILES).toList();
        Set<String> finished = readFinished(folder);
        int known = finished.size();
        Optional<SavedGame> game = firstUnfinished(recent, finished);
        if (finished.size() > known) {
            writeFinished(
                    folder,
                    recent.stream()
                            .map(LatestGames::lineOf)
                            .filter(finished::contains)
                            .toList());
        }
        return game;
    }

    /** Adds the finished games that it meets to those known. */
    private static Optional<SavedGame> firstUnfinished(List<RecordFile> files, Set<String> finished) {
        for (int i = 0; i < files.size(); i++) {
            RecordFile file = files.get(i);
            GameRecord record = finished.contains(lineOf(file)) || DiscardMark.isOn(file.path()) ? null : read(file);
            if (record != null
                    && (record.game().isUnderWay()
                            || (record.awaitsNextGame() && !isFollowed(record, files.subList(0, i))))) {
                return Optional.of(SavedGame.of(file.path(), file.written(), record));
            }
            if (record != null && record.game().isOver()) {
                finished.add(lineOf(file));
            }
        }
        return Optional.empty();
    }

    /** The next game is most often the very next file, so the search starts there. */
    private static boolean isFollowed(GameRecord finished, List<RecordFile> newer) {
        for (int i = newer.size() - 1; i >= 0; i--) {
            GameRecord later = read(newer.get(i));
            if (later != null && SavedGame.unfiled(later).follows(SavedGame.unfiled(finished))) {
                return true;
            }
        }
        return false;
    }

    /** A game of a match counts as finished because of the next one, which may just have been deleted. */
    static void forgetFinished(Path folder) {
        if (Files.exists(folder.resolve(FINISHED))) {
            writeFinished(folder, List.of());
        }
    }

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

    private static Set<String> readFinished(Path folder) {
        try {
            return new HashSet<>(TextFile.read(folder.resolve(FINISHED), MAX_FINISHED_BYTES)
                    .lines()
                    .toList());
        } catch (UnreadableFile e) {
            return new HashSet<>();
        }
    }

    private static void writeFinished(Path folder, List<String> lines) {
        try {
            Files.deleteIfExists(folder.resolve(FINISHED));
            Files.write(folder.resolve(FINISHED), lines, StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            // The next launch replays them again.
        }
    }

    private static String lineOf(RecordFile file) {
        return file.written().toEpochMilli() + " " + file.size() + " "
                + file.path().getFileName();
    }
}
