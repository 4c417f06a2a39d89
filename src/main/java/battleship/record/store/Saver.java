package battleship.record.store;

import battleship.record.GameRecord;
import battleship.record.format.RecordReader;
import battleship.record.format.RecordWriter;
import battleship.record.format.TextFile;
import battleship.record.format.UnreadableFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where one running program writes its games. It replaces a file only while that holds what it last read or wrote
 * there; otherwise the game moves to a numbered name, so that nobody's moves are lost.
 */
public final class Saver {
    private final @Nullable Path destination;
    private final boolean namesByDate;
    private @Nullable Path current;
    private byte @Nullable [] lastSeen;

    private Saver(@Nullable Path destination, boolean namesByDate) {
        this.destination = destination;
        this.namesByDate = namesByDate;
    }

    /** One new file a game. The folder is created at the first save; with none, only adopted files are written. */
    public static Saver inFolder(@Nullable Path folder) {
        return new Saver(folder, true);
    }

    /** To that file, or to a numbered name beside it when it exists. */
    public static Saver toFile(Path file) {
        return new Saver(file, false);
    }

    /** Goes on writing to the file of a resumed game. Call it before reading the game: a change in between is noticed. */
    public void adopt(Path file) {
        current = file;
        try {
            lastSeen = TextFile.bytes(file, RecordReader.MAX_BYTES);
        } catch (UnreadableFile e) {
            lastSeen = null;
        }
    }

    /** The next save belongs to a new game, and gets a file of its own. */
    public void startGame() {
        current = null;
        lastSeen = null;
    }

    /** Returns the file written. After a failure the previous record is intact, and a later save may succeed. */
    public Path save(GameRecord record) throws IOException {
        byte[] content = RecordWriter.write(record).getBytes(StandardCharsets.UTF_8);
        Path wanted = current != null ? current : firstChoice(record);
        if (namesByDate && destination != null && wanted.startsWith(destination)) {
            OwnerOnly.createFolder(destination);
        }
        Path written = publish(content, wanted);
        current = written;
        lastSeen = content;
        return written;
    }

    /** No file stays open between saves, so this only clears away what killed programs left beside the record. */
    public void close() {
        if (current != null) {
            TempFile.sweepBeside(current);
        }
    }

    private Path firstChoice(GameRecord record) throws IOException {
        if (destination == null) {
            throw new IOException("There is no data folder");
        }
        if (!namesByDate) {
            return destination;
        }
        Instant date = Objects.requireNonNullElse(record.date(), Instant.now());
        return destination.resolve(date.truncatedTo(java.time.temporal.ChronoUnit.SECONDS).toString().replace("T", "-").replaceAll("[:Z]", "") + ".txt");
    }

    private Path publish(byte[] content, Path wanted) throws IOException {
        if (Files.exists(wanted) && !Files.isRegularFile(wanted)) {
            throw new FileSystemException(wanted.toString(), null, "Not a regular file");
        }
        if (AtomicFile.replace(behindLinks(wanted), lastSeen, content)) {
            return wanted;
        }
        for (int number = 2; ; number++) {
            Path file = numbered(wanted, number);
            if (AtomicFile.replace(file, null, content)) {
                return file;
            }
        }
    }

    /** Replacing a link itself would cut it off from the file that it stands for. */
    private static Path behindLinks(Path file) throws IOException {
        if (!Files.isSymbolicLink(file)) {
            return file;
        }
        try {
            return file.toRealPath();
        } catch (NoSuchFileException e) {
            return behindLinks(file.resolveSibling(Files.readSymbolicLink(file)));
        }
    }

    private static Path numbered(Path file, int number) {
        String name = file.getFileName().toString();
        int dot = name.lastIndexOf('.');
        int stemEnd = dot > 0 ? dot : name.length();
        return file.resolveSibling(name.substring(0, stemEnd) + "-" + number + name.substring(stemEnd));
    }
}
