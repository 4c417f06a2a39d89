package battleship.record.store;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Finds why a file could not be written. The system's messages are translated, so it looks at the disk itself. */
final class WriteFailure {
    /** A file system refuses new files a few blocks before it reaches zero. */
    private static final long NEARLY_FULL_BYTES = 64 * 1024;

    private WriteFailure() {}

    static SaveNews.Cause causeOf(IOException failure, Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (failure instanceof FileInUse) {
            return SaveNews.Cause.IN_USE;
        }
        if (folder == null || (Files.exists(file) && !Files.isRegularFile(file))) {
            return SaveNews.Cause.NOT_A_FILE;
        }
        if (failure instanceof AccessDeniedException) {
            return SaveNews.Cause.NO_PERMISSION;
        }
        Path existing = nearestExisting(folder);
        if (!Files.isDirectory(existing) || failure instanceof NoSuchFileException) {
            return SaveNews.Cause.NO_FOLDER;
        }
        if (!Files.isWritable(existing)) {
            return SaveNews.Cause.NO_PERMISSION;
        }
        return isFull(existing, failure) ? SaveNews.Cause.DISK_FULL : SaveNews.Cause.OTHER;
    }

    private static Path nearestExisting(Path path) {
        Path parent = path.getParent();
        return parent == null || Files.exists(path) ? path : nearestExisting(parent);
    }

    /** A quota, or a lack of inodes, shows only in the message. */
    private static boolean isFull(Path folder, IOException failure) {
        String message = String.valueOf(failure.getMessage());
        return message.endsWith("No space left on device")
                || message.endsWith("quota exceeded")
                || folder.toFile().getUsableSpace() < NEARLY_FULL_BYTES;
    }
}
