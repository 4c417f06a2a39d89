package battleship.record.format;

import battleship.encoding.TextReader;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** Reads a text file in whichever Unicode encoding an editor left it. */
public final class TextFile {
    /** No text holds it, so it also stands for bytes that do not decode. */
    private static final String NUL = "\0";

    private static final int MAX_LINE_LENGTH = 1_000_000;

    interface LineHandler {
        void handle(int number, String line) throws UnreadableFile;
    }

    private TextFile() {}

    public static String read(Path file, int maxBytes) throws UnreadableFile {
        return decode(bytes(file, maxBytes));
    }

    public static byte[] bytes(Path file, int maxBytes) throws UnreadableFile {
        try (InputStream bytes = open(file, maxBytes)) {
            return bytes.readAllBytes();
        } catch (IOException e) {
            throw UnreadableFile.of(e);
        }
    }

    /** Each byte that is not text becomes a NUL. */
    static String decodeLeniently(byte[] bytes) throws UnreadableFile {
        StringWriter decoded = new StringWriter();
        try (Reader reader = reader(new ByteArrayInputStream(bytes))) {
            reader.transferTo(decoded);
        } catch (IOException e) {
            throw UnreadableFile.of(e);
        }
        return decoded.toString();
    }

    public static String decode(byte[] bytes) throws UnreadableFile {
        String text = decodeLeniently(bytes);
        int nul = text.indexOf(NUL);
        if (nul >= 0) {
            throw new UnreadableFile((int) text.substring(0, nul + 1).lines().count(), Fault.Plain.NOT_TEXT);
        }
        return text;
    }

    /** For a file too large to hold in memory. {@code readLine} would hold it all the same if it had no line end. */
    static void forEachLine(Path file, int maxBytes, LineHandler handler) throws UnreadableFile {
        try (Reader reader = new BufferedReader(reader(open(file, maxBytes)))) {
            StringBuilder line = new StringBuilder();
            int number = 1;
            int previous = 0;
            for (int character = reader.read(); character >= 0; previous = character, character = reader.read()) {
                if (character == 0 || line.length() > MAX_LINE_LENGTH) {
                    throw new UnreadableFile(
                            number, character == 0 ? Fault.Plain.NOT_TEXT : Fault.Plain.MALFORMED_LINE);
                }
                if (character != '\r' && character != '\n') {
                    line.append((char) character);
                } else if (character == '\r' || previous != '\r') {
                    handler.handle(number++, line.toString());
                    line.setLength(0);
                }
            }
            handler.handle(number, line.toString());
        } catch (IOException e) {
            throw UnreadableFile.of(e);
        }
    }

    private static InputStream open(Path file, int maxBytes) throws IOException, UnreadableFile {
        // Asked before opening: a pipe would wait for a writer, and a device may never end.
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        if (!attributes.isRegularFile()) {
            throw new UnreadableFile(Fault.Plain.NOT_A_FILE);
        }
        if (attributes.size() > maxBytes) {
            throw new UnreadableFile(new Fault.TooLarge(maxBytes));
        }
        return Files.newInputStream(file);
    }

    /** No legacy code page is guessed: that would garble a name, and the next save would make it final. */
    private static Reader reader(InputStream bytes) {
        return new TextReader(bytes, StandardCharsets.UTF_8, NUL);
    }
}
