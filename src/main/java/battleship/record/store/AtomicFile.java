package battleship.record.store;

import battleship.record.format.RecordReader;
import battleship.record.format.TextFile;
import battleship.record.format.UnreadableFile;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Writes a file so that, whenever the program dies, it holds either all of its old content or all of the new. */
final class AtomicFile {
    private AtomicFile() {}

    /**
     * Does nothing, and returns false, if the file holds something else than expected.
     *
     * @param expected null when any existing file is somebody else's
     */
    @SuppressWarnings("try") // The lock works by existing.
    static boolean publish(byte[] content, Path file, byte @Nullable [] expected) throws IOException {
        // Spares a write to disk for each name that is plainly taken.
        if (expected == null && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        try (TempFile draft = TempFile.draftFor(file, content);
                TempFile lock = TempFile.lockOn(file)) {
            if (!mayReplace(file, expected)) {
                return false;
            }
            draft.renameTo(file);
        }
        forceFolderOf(file);
        return true;
    }

    /** Null when the file is missing, or could not be a record. */
    static byte @Nullable [] contentOf(Path file) {
        try {
            return TextFile.bytes(file, RecordReader.MAX_BYTES);
        } catch (UnreadableFile e) {
            return null;
        }
    }

    private static boolean mayReplace(Path file, byte @Nullable [] expected) {
        return !Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                || (expected != null && Files.isWritable(file) && Arrays.equals(expected, contentOf(file)));
    }

    /** A rename survives a power cut only once its folder is on disk too. */
    private static void forceFolderOf(Path file) {
        try (FileChannel folder = FileChannel.open(file.toAbsolutePath().getParent())) {
            folder.force(true);
        } catch (IOException e) {
            // Windows cannot open a folder. The record is saved all the same.
        }
    }
}
