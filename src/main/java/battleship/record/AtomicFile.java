package battleship.record;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Writes a file so that, whenever the program dies, it holds either all of its old content or all of the new. */
final class AtomicFile {
    /** The temporary file. Only the lock's holder writes it, so one name is enough, and crashes leave one at most. */
    static final String DRAFT = ".battleship.draft";

    static final String LOCK = ".battleship.lock";
    private static final int ATTEMPTS = 100;
    private static final long PAUSE_NANOS = 10_000_000;

    /** A pipe, a device or a folder stands where the file should be. */
    @SuppressWarnings("serial") // Never serialised.
    static final class NotAFile extends IOException {}

    /** Another running copy of the program did not release the lock in time. */
    @SuppressWarnings("serial") // Never serialised.
    static final class Busy extends IOException {}

    private interface Action {
        boolean run() throws IOException;
    }

    private AtomicFile() {}

    /**
     * Replaces the file by writing a draft, forcing it to disk and renaming it. If the file exists and does not hold
     * the expected bytes, nothing is written and the result is false.
     *
     * @param expected null if the file should not exist yet
     */
    static boolean replace(Path file, byte @Nullable [] expected, byte[] content) throws IOException {
        return whileLocked(file, () -> {
            Path draft = file.resolveSibling(DRAFT);
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !mayChange(file, expected)) {
                return false;
            }
            Files.deleteIfExists(draft);
            try {
                try (FileChannel channel = OwnerOnly.createFile(draft)) {
                    Channels.newOutputStream(channel).write(content);
                    channel.force(true);
                }
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
            forceFolderOf(file);
            return true;
        });
    }

    /** Deletes the file, but only if it holds the expected bytes. */
    static void delete(Path file, byte[] expected) throws IOException {
        whileLocked(file, () -> mayChange(file, expected) && Files.deleteIfExists(file));
    }

    static boolean holds(Path file, byte[] expected) throws IOException {
        return Files.isRegularFile(file)
                && Files.size(file) == expected.length
                && Arrays.equals(expected, Files.readAllBytes(file));
    }

    /** Follows symbolic links to the real file, because a rename would otherwise replace the link itself. */
    static Path target(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new NotAFile();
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

    /**
     * Runs the action while other copies of the program are locked out of the file's folder. The system frees the lock
     * if the program dies. The method is synchronised because a file lock does not keep out other threads.
     */
    private static synchronized boolean whileLocked(Path file, Action action) throws IOException {
        Path lockFile = file.resolveSibling(LOCK);
        IOException failure = new Busy();
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            try (FileChannel lock = FileChannel.open(
                    lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
                if (lock.tryLock() != null && lock.size() == 0) {
                    try {
                        return action.run();
                    } finally {
                        retire(lockFile, lock);
                    }
                }
            } catch (FileSystemException e) {
                // Windows refuses a file that another program has open. Virus scanners let go within moments.
                if (OwnerOnly.isPosix(file)) {
                    throw e;
                }
                failure = e;
            }
            LockSupport.parkNanos(PAUSE_NANOS);
        }
        throw failure;
    }

    /**
     * Deletes the lock file. Another copy of the program may have just opened it, so one byte is written to tell that
     * copy to open a new one.
     */
    private static void retire(Path lockFile, FileChannel lock) {
        try {
            Files.delete(lockFile);
            lock.write(ByteBuffer.allocate(1));
        } catch (IOException e) {
            // A lock file that stays is used again by the next save.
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
