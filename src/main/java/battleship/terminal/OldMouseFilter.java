package battleship.terminal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * A terminal's bytes, with each X10 mouse report rewritten in the SGR form. The old form gives each number as one byte,
 * which past column 95 is no text and would not survive decoding.
 */
public final class OldMouseFilter extends InputStream {
    private static final String START = "\033[M";
    private static final int NUMBERS = 3;

    private final InputStream in;
    private ByteBuffer ready = ByteBuffer.allocate(0);

    /** How many bytes of a report have come. */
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

    /** A control character breaks a report off, except zero, which stands for a place too far to tell. */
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
