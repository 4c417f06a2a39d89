package battleship.hosting.ssh;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/** Limits the rate of input without dropping any. The limit is far above what a keyboard or a mouse produces. */
final class ThrottledInput extends FilterInputStream {
    static final int BYTES_PER_SECOND = 4096;

    private static final int CHUNK = 512;
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

    private final Future<?> closed;
    private final LongSupplier nanoTime;
    private final LongConsumer sleep;

    /**
     * The time at which the bytes read so far would have arrived at the permitted rate. Reading may run one second
     * ahead of it.
     */
    private long dueAt;

    ThrottledInput(InputStream in, Future<?> closed) {
        this(in, closed, System::nanoTime, LockSupport::parkNanos);
    }

    ThrottledInput(InputStream in, Future<?> closed, LongSupplier nanoTime, LongConsumer sleep) {
        super(in);
        this.closed = closed;
        this.nanoTime = nanoTime;
        this.sleep = sleep;
        this.dueAt = nanoTime.getAsLong();
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        while (dueAt - nanoTime.getAsLong() > SECOND) {
            sleep.accept(dueAt - nanoTime.getAsLong() - SECOND);
        }
        int count = closed.isDone() ? -1 : in.read(bytes, offset, Math.min(length, CHUNK));
        long now = nanoTime.getAsLong();
        dueAt = now + Math.max(0, dueAt - now) + Math.max(0, count) * SECOND / BYTES_PER_SECOND;
        return count;
    }

    /** Always zero. A reader would otherwise collect all the waiting input before it passed any on. */
    @Override
    public int available() {
        return 0;
    }
}
