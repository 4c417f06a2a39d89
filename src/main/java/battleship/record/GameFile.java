package battleship.record;

import battleship.record.format.Comments;
import battleship.record.format.RecordReader;
import battleship.record.format.RecordWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The file of one game. It is overwritten only if it still holds what this program last read or wrote. If someone else
 * has changed it, the game moves to a numbered name, so that nobody's moves are lost.
 */
final class GameFile {
    private Path path;
    private Comments comments;
    private @Nullable Content content;

    /**
     * What this program last read or wrote.
     *
     * @param game the same game as {@link RecordWriter} writes it, without the user's comments and spacing
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or shared.
    private record Content(byte[] bytes, String game) {}

    /** A file that is yet to be written. */
    GameFile(Path path, Comments comments) {
        this.path = path;
        this.comments = comments;
    }

    /** A file that was read, with the bytes that gave the record. */
    GameFile(Path path, Comments comments, byte[] bytes, GameRecord record) {
        this(path, comments);
        this.content = new Content(bytes, RecordWriter.write(record));
    }

    Path path() {
        return path;
    }

    boolean hasComments() {
        return !comments.isEmpty();
    }

    boolean wasReadOrWritten() {
        return content != null;
    }

    /** Whether the file holds that record. It checks the disk, since the file may have been changed or removed. */
    boolean holds(GameRecord record) {
        try {
            return content != null
                    && content.game().equals(RecordWriter.write(record))
                    && AtomicFile.holds(path, content.bytes());
        } catch (IOException e) {
            return false;
        }
    }

    /** After a failure the previous record is intact, and a later write may succeed. */
    void write(GameRecord record) throws IOException {
        String game = RecordWriter.write(record);
        byte[] expected = content == null ? null : content.bytes();
        byte[] bytes = comments.addTo(game).getBytes(StandardCharsets.UTF_8);
        if (bytes.length > RecordReader.MAX_BYTES) {
            // The file would be too large to read back. The comments stay in the old file, and the game moves to a new
            // one.
            comments = Comments.NONE;
            content = null;
            write(record);
            return;
        }
        if (!AtomicFile.replace(AtomicFile.target(path), expected, bytes)) {
            path = writeUnderNumberedName(bytes);
        }
        content = new Content(bytes, game);
        RecordMarks.clearGivenUp(path);
    }

    void delete() throws IOException {
        if (content != null && Files.exists(path)) {
            AtomicFile.delete(AtomicFile.target(path), content.bytes());
            RecordMarks.clearGivenUp(path);
        }
        content = null;
    }

    /** Returns {@code m.txt} for {@code m-2.txt} if that file exists, and otherwise this file's own path. */
    Path unnumbered() {
        Path plain =
                path.resolveSibling(path.getFileName().toString().replaceFirst("(?<=.)-[0-9]+(?=(\\.[^.]*)?$)", ""));
        return Files.isRegularFile(plain) ? plain : path;
    }

    private Path writeUnderNumberedName(byte[] bytes) throws IOException {
        String stem = RecordFile.stem(path);
        String extension = path.getFileName().toString().substring(stem.length());
        for (int number = 2; ; number++) {
            Path numbered = path.resolveSibling(stem + "-" + number + extension);
            if (AtomicFile.replace(numbered, null, bytes)) {
                return numbered;
            }
        }
    }
}
