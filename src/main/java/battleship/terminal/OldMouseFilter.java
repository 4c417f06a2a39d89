package battleship.terminal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * Rewrites mouse reports from the old X10 form to the SGR form. The old form sends each number as one byte. Past column
 * 95 that byte is not valid UTF-8, so it must be rewritten before the stream is decoded.
 */
public final class OldMouseFilter extends InputStream {
    private static final String START = "\033[M";
    private static final int NUMBERS = 3;

    private final InputStream in;
    private ByteBuffer ready = ByteBuffer.allocate(0);

    /** How many bytes of the current report have been read. */
    private int matched;

    public OldMouseFilter(InputStream in) {
        this.in = in;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        while (length > 0 && !ready.hasRemaining()) {
            int count = in.read(bytes, offset, length);
            if (count < 0) {
                return count;
            }
            StringBuilder rewritten = new StringBuilder();
            for (int i = 0; i < count; i++) {
                rewrite(bytes[offset + i] & 0xFF, rewritten);
            }
            ready = StandardCharsets.ISO_8859_1.encode(rewritten.toString());
        }
        int count = Math.min(length, ready.remaining());
        ready.get(bytes, offset, count);
        return count;
    }

    /** A control character ends a report early. Zero does not, because it stands for a position out of range. */
    private void rewrite(int value, StringBuilder out) {
        if (matched >= START.length() && (value >= ' ' || value == 0)) {
            matched = (matched + 1) % (START.length() + NUMBERS);
            out.append(Math.max(0, value - ' ')).append(matched == 0 ? 'M' : ';');
        } else {
            boolean continues = matched < START.length() && value == START.charAt(matched);
            matched = continues ? matched + 1 : value == START.charAt(0) ? 1 : 0;
            out.append(matched == START.length() ? '<' : (char) value);
        }
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
