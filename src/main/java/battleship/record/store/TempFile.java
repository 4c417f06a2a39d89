package battleship.record.store;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** A hidden file that exists beside a record only while that is being saved. Closing deletes it. */
record TempFile(Path path) implements AutoCloseable {
    private static final String PREFIX = ".battleship-";
    private static final String NAMES = "\\.battleship-[0-9a-f]+\\.(tmp|lock)";

    /** A lock is held for one comparison and one rename. One that outlasts this wait belongs to a dead program. */
    private static final int LOCK_WAIT_MILLIS = 1000;

    private static final int ABANDONED_AFTER_SECONDS = 60;

    /** The content, forced to disk. */
    static TempFile draftFor(Path file, byte[] content) throws IOException {
        Path path = beside(file, ThreadLocalRandom.current().nextLong(), ".tmp");
        FileChannel channel = OwnerOnly.createFile(path);
        try (channel) {
            Channels.newOutputStream(channel).write(content);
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
        Instant abandoned = Instant.now().minusSeconds(ABANDONED_AFTER_SECONDS);
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                if (entry.getFileName().toString().matches(NAMES)
                        && Files.getLastModifiedTime(entry).toInstant().isBefore(abandoned)) {
                    Files.deleteIfExists(entry);
                }
            }
        } catch (IOException | DirectoryIteratorException e) {
            // They harm nothing, and the next sweep may do better.
        }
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
}
