package battleship.record.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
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
    static boolean replace(Path file, byte @Nullable [] expected, byte[] content) throws IOException {
        // Spares a write to disk for each name that is plainly taken.
        if (expected == null && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        try (TempFile draft = TempFile.draftFor(file, content)) {
            boolean written = whileLocked(file, () -> {
                boolean allowed = !Files.exists(file, LinkOption.NOFOLLOW_LINKS) || mayChange(file, expected);
                if (allowed) {
                    Files.move(draft.path(), file, StandardCopyOption.ATOMIC_MOVE);
                }
                return allowed;
            });
            forceFolderOf(file);
            return written;
        }
    }

    /** Leaves the file alone if it holds something else than expected. */
    static void delete(Path file, byte[] expected) throws IOException {
        whileLocked(file, () -> mayChange(file, expected) && Files.deleteIfExists(file));
    }

    static boolean holds(Path file, byte[] expected) throws IOException {
        return Files.isRegularFile(file)
                && Files.size(file) == expected.length
                && Arrays.equals(expected, Files.readAllBytes(file));
    }

    /** The file to write in place of this name. Replacing a link would cut it off from the file that it stands for. */
    static Path target(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new FileSystemException(file.toString(), null, "Not a regular file");
        }
        if (!Files.isSymbolicLink(file)) {
            return file;
        }
        try {
            return file.toRealPath();
        } catch (NoSuchFileException e) {
            return target(file.resolveSibling(Files.readSymbolicLink(file)));
        }
    }

    private static boolean mayChange(Path file, byte @Nullable [] expected) throws IOException {
        return expected != null && Files.isWritable(file) && holds(file, expected);
    }

    @SuppressWarnings("try") // The lock works by existing.
    private static boolean whileLocked(Path file, FileInUse.FileAction change) throws IOException {
        try (TempFile lock = TempFile.lockOn(file)) {
            return OwnerOnly.isPosix(file) ? change.run() : FileInUse.retry(change);
        }
    }

    /** A rename survives a power cut only once its folder is on disk too. */
    private static void forceFolderOf(Path file) {
        try (FileChannel folder = FileChannel.open(file.toAbsolutePath().getParent())) {
            folder.force(true);
        } catch (IOException e) {
            // Windows cannot open a folder. The file is written all the same.
        }
    }
}
