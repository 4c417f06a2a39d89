package battleship.record.library;

import battleship.record.format.TextFile;
import battleship.record.format.UnreadableFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A hidden file that lists the recent records already found to be finished. Replaying them all at every launch would
 * delay the welcome screen by up to a quarter of a second. A line names one state of one file, so it cannot go stale.
 */
final class FinishedCache {
    private static final int MAX_BYTES = 64_000;

    private final Path path;
    private final Set<String> lines;
    private boolean grown;

    FinishedCache(Path folder) {
        this.path = folder.resolve(".battleship-finished");
        this.lines = new HashSet<>(read(path));
    }

    boolean contains(RecordFile file) {
        return lines.contains(lineOf(file));
    }

    void add(RecordFile file) {
        grown |= lines.add(lineOf(file));
    }

    /** If a file was added, writes the cache, less the lines of files that are no longer among these. */
    void save(List<RecordFile> recent) {
        if (!grown) {
            return;
        }
        try {
            Files.deleteIfExists(path);
            Files.write(
                    path,
                    recent.stream()
                            .filter(this::contains)
                            .map(FinishedCache::lineOf)
                            .toList(),
                    StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            // The next launch replays them again.
        }
    }

    private static List<String> read(Path path) {
        try {
            return TextFile.read(path, MAX_BYTES).lines().toList();
        } catch (UnreadableFile e) {
            return List.of();
        }
    }

    private static String lineOf(RecordFile file) {
        return file.written().toEpochMilli() + " " + file.size() + " "
                + file.path().getFileName();
    }
}
