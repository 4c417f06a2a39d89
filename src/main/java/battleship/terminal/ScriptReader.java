package battleship.terminal;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Reads text whose encoding nobody declared: UTF-16 as PowerShell saves it, with or without a byte order mark; else
 * UTF-8; and from the first byte that is no UTF-8, the system's own encoding. It never waits for more than it needs.
 */
final class ScriptReader extends Reader {
    private static final int BUFFER = 8192;
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final InputStream in;
    private final Charset fallback;
    private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER).flip();
    private final CharBuffer characters = CharBuffer.allocate(BUFFER).flip();
    private @Nullable CharsetDecoder decoder;
    private boolean started;
    private boolean ended;

    ScriptReader(InputStream in, Charset fallback) {
        this.in = in;
        this.fallback = fallback;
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
        char first = bytes.limit() < 2 ? 0 : bytes.getChar(0);
        if (first == Character.reverseBytes(BYTE_ORDER_MARK) || isMostlyZero(1)) {
            return lenient(StandardCharsets.UTF_16LE);
        }
        if (first == BYTE_ORDER_MARK || isMostlyZero(0)) {
            return lenient(StandardCharsets.UTF_16BE);
        }
        return StandardCharsets.UTF_8.newDecoder();
    }

    /** In UTF-16 every ASCII character has one zero byte, always on the same side of its pair. */
    private boolean isMostlyZero(int side) {
        int pairs = bytes.limit() / 2;
        int zeros = 0;
        for (int pair = 0; pair < pairs; pair++) {
            zeros += bytes.get(2 * pair + side) == 0 && bytes.get(2 * pair + 1 - side) != 0 ? 1 : 0;
        }
        return 2 * zeros > pairs;
    }

    private static CharsetDecoder lenient(Charset charset) {
        return charset.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
