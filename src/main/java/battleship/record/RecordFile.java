package battleship.record;

import battleship.record.format.RecordReader;
import battleship.record.format.UnreadableFile;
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
import java.util.function.Predicate;

/** A file in the folder of games, not yet read. Its size and time are included, so that a change can be detected. */
record RecordFile(Path path, long size, Instant written) {
    /** Shorter names first, so that {@code game.txt}, {@code game-2.txt} and {@code game-10.txt} keep their order. */
    static final Comparator<Path> BY_NAME =
            Comparator.<Path>comparingInt(path -> path.toString().length()).thenComparing(Comparator.naturalOrder());

    /** Leaves out subfolders, hidden files, editors' backups and the settings. A missing folder has no files. */
    static List<RecordFile> newestFirst(Path folder, Predicate<Path> wanted) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        List<RecordFile> files = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path path : entries) {
                if (hasRecordName(path) && wanted.test(path)) {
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

    /** A file whose size and time are not known. */
    static RecordFile unknown(Path path) {
        return new RecordFile(path, 0, Instant.EPOCH);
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
            // The error is reported later, when the file is read.
            return Optional.of(unknown(path));
        }
    }

    /** The game, if the file can be read. */
    Optional<GameRecord> read() {
        try {
            return Optional.of(RecordReader.read(path));
        } catch (UnreadableFile e) {
            return Optional.empty();
        }
    }

    /** The game before its first move, which is much quicker to read. */
    Optional<GameRecord> header() {
        try {
            return Optional.of(RecordReader.readHeader(path));
        } catch (UnreadableFile e) {
            return Optional.empty();
        }
    }

    Optional<GameRecord> readIf(Predicate<GameRecord> headerIsWanted) {
        return header().filter(headerIsWanted).flatMap(header -> read());
    }

    /** The id of the game's match. It is empty for a single game, and for a file that cannot be read. */
    String matchId() {
        return header().map(header -> header.match().id()).orElse("");
    }

    /** A file manager or a sync tool names a copy after its original, so one name contains the other. */
    boolean mayBeCopyOf(RecordFile other) {
        return stem(path).contains(stem(other.path)) || stem(other.path).contains(stem(path));
    }

    /** The games of a match are named by their dates, or all start with the same word: {@code m.txt}, {@code m-2.txt}. */
    static boolean mayShareMatch(Path candidate, Path game) {
        return stem(candidate).matches("[0-9]{4}-[0-9]{2}-[0-9]{2}-[0-9]{6}.*")
                || firstWordAndExtension(candidate).equals(firstWordAndExtension(game));
    }

    private static String firstWordAndExtension(Path file) {
        String extension = file.getFileName().toString().substring(stem(file).length());
        return stem(file).split("[^\\p{L}\\p{N}]", 2)[0] + extension;
    }

    /** The file's name without its extension. */
    static String stem(Path file) {
        String name = file.getFileName().toString();
        int dot = name.lastIndexOf('.');
        return dot > 0 ? name.substring(0, dot) : name;
    }
}
