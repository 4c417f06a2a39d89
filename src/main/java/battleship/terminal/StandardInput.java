package battleship.terminal;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.ReadableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The bytes from a POSIX terminal. A read waits while the job is in the background, and ends when this is closed. */
final class StandardInput implements ReadableByteChannel {
    private static final long REPORT_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

    private final FileInputStream stream = new FileInputStream(FileDescriptor.in);

    /** Closing a channel cancels a blocked read. A stream would go on reading, and steal the shell's next line. */
    private final FileChannel channel = stream.getChannel();

    private ByteBuffer typedAhead = ByteBuffer.allocate(0);
    private boolean inBackground;

    synchronized void setInBackground(boolean background) {
        inBackground = background;
        notifyAll();
    }

    @Override
    public boolean isOpen() {
        return channel.isOpen();
    }

    /** The column in the terminal's next cursor report, counted from one. Keys that come with it are kept for later. */
    OptionalInt awaitCursorColumn() throws IOException {
        Pattern report = Pattern.compile("\033\\[[0-9]+;([0-9]{1,5})R");
        StringBuilder bytes = new StringBuilder();
        OptionalInt column = OptionalInt.empty();
        for (long start = System.nanoTime(); column.isEmpty() && System.nanoTime() - start < REPORT_NANOS; ) {
            LockSupport.parkNanos(POLL_NANOS);
            byte[] arrived = new byte[stream.available()];
            bytes.append(new String(arrived, 0, Math.max(0, stream.read(arrived)), StandardCharsets.ISO_8859_1));
            Matcher found = report.matcher(bytes);
            if (found.find()) {
                column = OptionalInt.of(Integer.parseInt(found.group(1)));
                bytes.delete(found.start(), found.end());
            }
        }
        typedAhead = StandardCharsets.ISO_8859_1.encode(bytes.toString());
        return column;
    }

    @Override
    public int read(ByteBuffer bytes) throws IOException {
        if (typedAhead.hasRemaining()) {
            bytes.put(typedAhead.get());
            return 1;
        }
        while (true) {
            try {
                return channel.read(bytes);
            } catch (IOException e) {
                awaitForeground(e);
            }
        }
    }

    /** In the foreground, a failure to read is a real one. */
    private synchronized void awaitForeground(IOException failure) throws IOException {
        if (!inBackground) {
            throw failure;
        }
        try {
            while (inBackground) {
                wait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failure;
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
