package battleship.record.library;

import battleship.record.GameRecord;
import battleship.record.format.RecordReader;
import battleship.record.format.TextFile;
import battleship.record.format.UnreadableFile;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** A file in the folder of games, not yet read. Files compare by when they were last written. */
public record RecordFile(Path path, Instant written) implements Comparable<RecordFile> {

    /** Leaves out subfolders, hidden files and editors' backups. A missing folder has no files. */
    static List<RecordFile> newestFirst(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        List<RecordFile> files = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path path : entries) {
                String name = path.getFileName().toString();
                if (!name.startsWith(".") && !name.endsWith("~")) {
                    addUnlessFolder(path, files);
                }
            }
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
        files.sort(Collections.reverseOrder());
        return files;
    }

    private static void addUnlessFolder(Path path, List<RecordFile> files) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            if (!attributes.isDirectory()) {
                files.add(new RecordFile(path, attributes.lastModifiedTime().toInstant()));
            }
        } catch (IOException e) {
            // Reading it will tell what is wrong.
            files.add(new RecordFile(path, Instant.EPOCH));
        }
    }

    String text() throws UnreadableFile {
        return TextFile.read(path, RecordReader.MAX_BYTES);
    }

    Instant dateOf(GameRecord record) {
        return Objects.requireNonNullElse(record.date(), written);
    }

    /** Shorter names first, so that {@code game.txt}, {@code game-2.txt} and {@code game-10.txt} keep their order. */
    static int compareNames(Path one, Path other) {
        int byLength = Integer.compare(one.toString().length(), other.toString().length());
        return byLength != 0 ? byLength : one.compareTo(other);
    }

    @Override
    public int compareTo(RecordFile other) {
        int byTime = written.compareTo(other.written);
        return byTime != 0 ? byTime : compareNames(path, other.path);
    }
}
