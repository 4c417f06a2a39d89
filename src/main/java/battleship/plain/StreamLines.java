package battleship.plain;

import battleship.flow.Scene;
import battleship.text.Answers;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;

/** Plain streams: pipes, IDE consoles and dumb terminals. Nothing can be erased, and no input is ever dropped. */
final class StreamLines implements Lines {
    private static final int COLUMNS = 100;
    private static final int LINES_TO_SCROLL_AWAY = 100;

    private final Reader in;
    private final PrintWriter out;
    private boolean afterCarriageReturn;

    StreamLines(Reader in, PrintWriter out) {
        this.in = in;
        this.out = out;
    }

    @Override
    public int columns() {
        return COLUMNS;
    }

    @Override
    public int rows() {
        return Integer.MAX_VALUE;
    }

    @Override
    public void print(List<String> lines) {
        for (String line : lines) {
            out.println(line);
        }
        flush();
    }

    @Override
    public Input read(String prompt, Scene scene) {
        out.print(prompt);
        flush();
        try {
            return readLine();
        } catch (IOException e) {
            return Input.None.ENDED;
        } finally {
            out.println();
        }
    }

    /** Unlike {@code BufferedReader.readLine}, this lets an endless line go by without keeping it. */
    private Input readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        long bytes = 0;
        int character = in.read();
        if (afterCarriageReturn && character == '\n') {
            character = in.read();
        }
        if (character < 0) {
            return Input.None.ENDED;
        }
        for (; character >= 0 && character != '\n' && character != '\r'; character = in.read()) {
            bytes += character < 0x80 ? 1 : character < 0x800 || Character.isSurrogate((char) character) ? 2 : 3;
            if (bytes <= Answers.MAX_LINE) {
                line.append((char) character);
            }
        }
        afterCarriageReturn = character == '\r';
        return bytes > Answers.MAX_LINE ? Input.None.TOO_LONG : new Input.Line(line.toString());
    }

    private void flush() {
        if (out.checkError()) {
            throw new UncheckedIOException(new IOException("The output is closed"));
        }
    }

    @Override
    public boolean isTerminal() {
        return false;
    }

    @Override
    public void openSecretPage() {}

    @Override
    public void wipe() {
        print(Collections.nCopies(LINES_TO_SCROLL_AWAY, ""));
    }

    @Override
    public void clear() {}

    @Override
    public void dropPendingInput() {}

    @Override
    public boolean keyPressedWithin(int millis) {
        return false;
    }
}
