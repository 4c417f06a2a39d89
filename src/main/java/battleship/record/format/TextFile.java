package battleship.record.format;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** Reads a small text file in whichever Unicode encoding an editor left it. */
public final class TextFile {
    private static final char REPLACEMENT_CHARACTER = '\uFFFD';

    private TextFile() {}

    public static String read(Path file, int maxBytes) throws UnreadableFile {
        return decode(bytes(file, maxBytes));
    }

    public static byte[] bytes(Path file, int maxBytes) throws UnreadableFile {
        try {
            // Asked before opening: a pipe would wait for a writer, and a device may never end.
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                throw new UnreadableFile(Fault.Plain.NOT_A_FILE);
            }
            if (attributes.size() > maxBytes) {
                throw new UnreadableFile(Fault.Plain.TOO_LARGE);
            }
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw UnreadableFile.of(e);
        }
    }

    public static String decode(byte[] bytes) throws UnreadableFile {
        Charset charset = charsetOf(bytes);
        String text = new String(bytes, charset);
        int nul = text.indexOf('\0');
        if (nul >= 0) {
            throw notTextAfter(text.substring(0, nul));
        }
        if (text.indexOf(REPLACEMENT_CHARACTER) >= 0) {
            requireWellFormed(bytes, charset);
        }
        return text;
    }

    /** UTF-16 shows by its byte-order mark, or else by the zero half of its first character. */
    private static Charset charsetOf(byte[] bytes) {
        if (bytes.length < 2) {
            return StandardCharsets.UTF_8;
        }
        if (bytes[0] == 0 || (bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF)) {
            return StandardCharsets.UTF_16BE;
        }
        if (bytes[1] == 0 || (bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE)) {
            return StandardCharsets.UTF_16LE;
        }
        return StandardCharsets.UTF_8;
    }

    /** Guessing a legacy code page would garble a name, and the next save would make that final. */
    private static void requireWellFormed(byte[] bytes, Charset charset) throws UnreadableFile {
        CharBuffer decoded = CharBuffer.allocate(bytes.length);
        if (charset.newDecoder().decode(ByteBuffer.wrap(bytes), decoded, true).isError()) {
            throw notTextAfter(decoded.flip().toString());
        }
    }

    private static UnreadableFile notTextAfter(String readable) {
        return new UnreadableFile(LineScanner.numberOfLast(readable), Fault.Plain.NOT_TEXT);
    }
}
