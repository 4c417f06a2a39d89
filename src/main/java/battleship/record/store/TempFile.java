package battleship.record.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** A hidden file that exists beside a record only while that is being saved. Closing deletes it. */
final class TempFile implements AutoCloseable {
    private static final String PREFIX = ".battleship-";

    /** A lock is held for one comparison and one rename. One that outlasts this wait belongs to a dead program. */
    private static final int LOCK_WAIT_MILLIS = 1000;

    private static final int ABANDONED_AFTER_SECONDS = 60;

    private final Path path;

    private TempFile(Path path) {
        this.path = path;
    }

    /** The content, forced to disk. */
    static TempFile draftFor(Path file, byte[] content) throws IOException {
        Path path = beside(file, ThreadLocalRandom.current().nextLong(), ".tmp");
        FileChannel channel = OwnerOnly.createFile(path);
        try (channel) {
            ByteBuffer rest = ByteBuffer.wrap(content);
            while (rest.hasRemaining()) {
                channel.write(rest);
            }
            channel.force(true);
        } catch (IOException e) {
            Files.deleteIfExists(path);
            throw e;
        }
        return new TempFile(path);
    }

    /** Keeps other copies of the program from the file. Unlike a system lock, it outlives the file's replacement. */
    static TempFile lockOn(Path file) throws IOException {
        Path path = beside(file, file.getFileName().toString().hashCode(), ".lock");
        for (int waited = 0; ; waited++) {
            try {
                OwnerOnly.createFile(path).close();
                return new TempFile(path);
            } catch (FileAlreadyExistsException e) {
                if (waited >= LOCK_WAIT_MILLIS) {
                    Files.deleteIfExists(path);
                } else {
                    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
                }
            }
        }
    }

    /** Deletes the drafts and locks that killed programs left in the file's folder. */
    static void sweepBeside(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                if (isTemporary(entry.getFileName().toString()) && isAbandoned(entry)) {
                    Files.deleteIfExists(entry);
                }
            }
        } catch (IOException | DirectoryIteratorException e) {
            // They harm nothing, and the next sweep may do better.
        }
    }

    void renameTo(Path file) throws IOException {
        Files.move(path, file, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() {
        try {
            Files.deleteIfExists(path);
        } catch (IOException e) {
            // What counts is whether the record was written. A later sweep deletes this file.
        }
    }

    private static Path beside(Path file, long id, String extension) {
        return file.resolveSibling(PREFIX + Long.toHexString(id) + extension);
    }

    private static boolean isTemporary(String name) {
        return name.matches("\\.battleship-[0-9a-f]+\\.(tmp|lock)");
    }

    private static boolean isAbandoned(Path file) throws IOException {
        try {
            Instant written = Files.getLastModifiedTime(file).toInstant();
            return written.isBefore(Instant.now().minusSeconds(ABANDONED_AFTER_SECONDS));
        } catch (NoSuchFileException e) {
            return false;
        }
    }
}
