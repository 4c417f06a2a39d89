package battleship.encoding;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Reads UTF-8 or UTF-16, with or without a byte order mark. An {@code InputStreamReader} must be told which, and cannot
 * change to the system's encoding halfway through a pipe.
 */
public final class TextReader extends Reader {
    private static final int BUFFER = 8192;
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final InputStream in;
    private final Charset fallback;
    private final String replacement;
    private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER).flip();
    private final CharBuffer characters = CharBuffer.allocate(BUFFER).flip();
    private @Nullable CharsetDecoder decoder;
    private boolean started;
    private boolean ended;

    /**
     * @param fallback takes over from the first byte that is no UTF-8
     * @param replacement stands for bytes that even so do not decode
     */
    public TextReader(InputStream in, Charset fallback, String replacement) {
        this.in = in;
        this.fallback = fallback;
        this.replacement = replacement;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        while (!characters.hasRemaining()) {
            if (ended) {
                return -1;
            }
            fill();
            decode();
        }
        int count = Math.min(length, characters.remaining());
        characters.get(buffer, offset, count);
        return count;
    }

    private void fill() throws IOException {
        bytes.compact();
        int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
        ended = count < 0;
        bytes.position(bytes.position() + Math.max(0, count)).flip();
    }

    private void decode() {
        if (decoder == null) {
            // One byte alone may be an Enter that waits for its answer, or half of a byte order mark.
            if (bytes.limit() == 1 && bytes.get(0) <= 0 && !ended) {
                return;
            }
            decoder = firstDecoder();
        }
        characters.clear();
        if (decoder.decode(bytes, characters, ended).isError()) {
            decoder = lenient(fallback);
            decoder.decode(bytes, characters, ended);
        }
        characters.flip();
        if (!started && characters.hasRemaining()) {
            started = true;
            characters.position(characters.get(0) == BYTE_ORDER_MARK ? 1 : 0);
        }
    }

    private CharsetDecoder firstDecoder() {
        if (isUtf16(ByteOrder.LITTLE_ENDIAN)) {
            return lenient(StandardCharsets.UTF_16LE);
        }
        return isUtf16(ByteOrder.BIG_ENDIAN) ? lenient(StandardCharsets.UTF_16BE) : StandardCharsets.UTF_8.newDecoder();
    }

    /** Read so, the text starts with the mark or mostly with one-byte values, of which one alone is a stray zero. */
    private boolean isUtf16(ByteOrder order) {
        CharBuffer text = bytes.duplicate().order(order).asCharBuffer();
        int narrow = 0;
        for (int i = 0; i < text.length(); i++) {
            narrow += text.get(i) > 0 && text.get(i) <= 0xFF ? 1 : 0;
            if (text.get(0) == BYTE_ORDER_MARK || (2 * narrow > i + 1 && (narrow > 1 || text.length() == 1))) {
                return true;
            }
        }
        return false;
    }

    private CharsetDecoder lenient(Charset charset) {
        return charset.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(replacement);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
