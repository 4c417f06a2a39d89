package battleship.record.format;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import org.yaml.snakeyaml.reader.UnicodeReader;

/**
 * Reads files and pipes as UTF-8, or as UTF-16 when they start with its byte order mark. No other encoding is guessed,
 * because a wrong guess would garble a name and the next save would keep it.
 */
public final class TextFile {
    /** Stands for bytes that do not decode. No text contains this character. */
    private static final String NUL = "\0";

    private static final String MARK = "\uFEFF";
    private static final int MAX_MARK_BYTES = 3;

    private TextFile() {}

    public static String read(Path file, int maxBytes) throws UnreadableFile {
        return decode(bytes(file, maxBytes));
    }

    public static byte[] bytes(Path file, int maxBytes) throws UnreadableFile {
        try {
            // Check before opening, because a named pipe would wait for a writer and a device may never end.
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                throw new UnreadableFile(Fault.Plain.NOT_A_FILE);
            }
            if (attributes.size() > maxBytes) {
                throw new UnreadableFile(Fault.tooLarge(maxBytes));
            }
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw UnreadableFile.of(e);
        }
    }

    /** Refuses the text at the first line that does not decode. */
    public static String decode(byte[] bytes) throws UnreadableFile {
        String text = decodeLeniently(bytes);
        int nul = text.indexOf(NUL);
        if (nul >= 0) {
            throw new UnreadableFile((int) text.substring(0, nul + 1).lines().count(), Fault.Plain.NOT_TEXT);
        }
        return text;
    }

    /** Bytes that do not decode become a NUL character. */
    static String decodeLeniently(byte[] bytes) throws UnreadableFile {
        try {
            String text = decoderFor(bytes).decode(ByteBuffer.wrap(bytes)).toString();
            return text.startsWith(MARK) ? text.substring(1) : text;
        } catch (IOException e) {
            throw UnreadableFile.of(e);
        }
    }

    /** Waits for the start of a pipe, and returns its text. Bytes that do not decode become a NUL character. */
    public static Reader reader(InputStream pipe) throws IOException {
        InputStream bytes = new BufferedInputStream(pipe);
        byte[] start = peekAtFirstLine(bytes);
        if (start.length == 0) {
            // A terminal reports Ctrl-D only once, so a second read would wait.
            return Reader.nullReader();
        }
        Reader text = new BufferedReader(new InputStreamReader(bytes, decoderFor(start)));
        text.mark(1);
        if (text.read() != MARK.charAt(0)) {
            text.reset();
        }
        return text;
    }

    /** Peeks at enough bytes for a byte order mark. It stops at a line end, as the sender may then wait for a reply. */
    private static byte[] peekAtFirstLine(InputStream in) throws IOException {
        in.mark(MAX_MARK_BYTES);
        ByteArrayOutputStream start = new ByteArrayOutputStream();
        for (int next = in.read(); next >= 0; next = in.read()) {
            start.write(next);
            if (next == '\n' || next == '\r' || start.size() == MAX_MARK_BYTES) {
                break;
            }
        }
        in.reset();
        return start.toByteArray();
    }

    /**
     * {@code UnicodeReader} is used only to detect the encoding. It would fail at a bad byte without naming the line.
     */
    private static CharsetDecoder decoderFor(byte[] start) throws IOException {
        try (UnicodeReader reader = new UnicodeReader(new ByteArrayInputStream(start))) {
            // The reader looks at the mark on its first read, even one of no characters.
            reader.read(new char[0]);
            return Charset.forName(reader.getEncoding())
                    .newDecoder()
                    .onMalformedInput(CodingErrorAction.REPLACE)
                    .replaceWith(NUL);
        }
    }
}
