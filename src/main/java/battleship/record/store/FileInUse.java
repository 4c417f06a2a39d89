package battleship.record.store;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Windows cannot replace a file that another program has open. Virus scanners and indexers let go within moments. */
@SuppressWarnings("serial") // Never serialised.
final class FileInUse extends IOException {
    private static final int[] PAUSES_MILLIS = {10, 20, 40, 80, 160};

    interface FileAction {
        boolean run() throws IOException;
    }

    private FileInUse(IOException refusal) {
        super(refusal);
    }

    /** Repeats an attempt for about a third of a second while it fails as it would on a file in use. */
    static boolean retry(FileAction attempt) throws IOException {
        for (int tries = 0; ; tries++) {
            try {
                return attempt.run();
            } catch (FileSystemException e) {
                // A sharing violation has no class of its own, and a refused rename reads as denied access.
                if (e.getClass() != FileSystemException.class && !(e instanceof AccessDeniedException)) {
                    throw e;
                }
                if (tries == PAUSES_MILLIS.length) {
                    throw new FileInUse(e);
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PAUSES_MILLIS[tries]));
            }
        }
    }
}
