package battleship.record.library;

import battleship.record.store.SettingsFile;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A file in the folder of games, not yet read. It equals an earlier look at itself only if it has not changed. */
record RecordFile(Path path, long size, Instant written) {
    /** Shorter names first, so that {@code game.txt}, {@code game-2.txt} and {@code game-10.txt} keep their order. */
    static final Comparator<Path> BY_NAME =
            Comparator.<Path>comparingInt(path -> path.toString().length()).thenComparing(Comparator.naturalOrder());

    /** Leaves out subfolders, hidden files, editors' backups and the settings. A missing folder has no files. */
    static List<RecordFile> newestFirst(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        List<RecordFile> files = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path path : entries) {
                if (hasRecordName(path)) {
                    unlessFolder(path).ifPresent(files::add);
                }
            }
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
        files.sort(Comparator.comparing(RecordFile::written)
                .thenComparing(RecordFile::path, BY_NAME)
                .reversed());
        return files;
    }

    static boolean hasRecordName(Path path) {
        String name = path.getFileName().toString();
        return !name.startsWith(".") && !name.endsWith("~") && !name.equals(SettingsFile.NAME);
    }

    private static Optional<RecordFile> unlessFolder(Path path) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            return attributes.isDirectory()
                    ? Optional.empty()
                    : Optional.of(new RecordFile(
                            path,
                            attributes.size(),
                            attributes.lastModifiedTime().toInstant()));
        } catch (IOException e) {
            // Reading it will tell what is wrong.
            return Optional.of(new RecordFile(path, 0, Instant.EPOCH));
        }
    }
}
