package battleship.plain.io;

import battleship.flow.scene.Scene;
import battleship.terminal.Interrupted;
import battleship.terminal.input.Input;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;

/** Plain streams: pipes, IDE consoles and dumb terminals. Nothing can be erased. */
public final class StreamDevice implements LineDevice {
    private static final int PIPE_COLUMNS = 100;
    private static final int TERMINAL_COLUMNS = 80;
    private static final int LINES_TO_SCROLL_AWAY = 100;

    private final Reader in;
    private final PrintWriter out;
    private final boolean dumbTerminal;
    private boolean afterCarriageReturn;

    public StreamDevice(Reader in, PrintWriter out, boolean dumbTerminal) {
        this.in = in;
        this.out = out;
        this.dumbTerminal = dumbTerminal;
    }

    @Override
    public int columns() {
        return dumbTerminal ? TERMINAL_COLUMNS : PIPE_COLUMNS;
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
    public void printFleeting(String line) {}

    @Override
    public Result read(String prompt, Scene scene) {
        out.print(prompt);
        flush();
        Result input;
        try {
            input = readLine();
        } catch (IOException e) {
            input = Result.None.ENDED;
        }
        // Only a terminal echoes the Enter that ends the prompt's line.
        if (!dumbTerminal || input == Result.None.ENDED) {
            out.println();
        }
        return input;
    }

    /** Unlike {@code BufferedReader.readLine}, this lets an endless line go by without keeping it. */
    private Result readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        long bytes = 0;
        int character = in.read();
        if (afterCarriageReturn && character == '\n') {
            character = in.read();
        }
        if (character < 0) {
            return Result.None.ENDED;
        }
        for (; character >= 0 && character != '\n' && character != '\r'; character = in.read()) {
            bytes += character < 0x80 ? 1 : character < 0x800 || Character.isSurrogate((char) character) ? 2 : 3;
            if (bytes <= Input.MAX_LINE) {
                line.append((char) character);
            }
        }
        afterCarriageReturn = character == '\r';
        return bytes > Input.MAX_LINE ? Result.None.TOO_LONG : new Result.Line(line.toString());
    }

    private void flush() {
        if (out.checkError()) {
            throw new UncheckedIOException(new IOException("The output is closed"));
        }
    }

    @Override
    public boolean isAttended() {
        return dumbTerminal;
    }

    @Override
    public boolean canErase() {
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

    /** A script's input is all typed ahead, and none of it may be lost. */
    @Override
    public boolean dropKeys(int millis) {
        if (!dumbTerminal) {
            return false;
        }
        try {
            Thread.sleep(millis);
            boolean pressed = false;
            while (in.ready() && in.read() >= 0) {
                pressed = true;
            }
            return pressed;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Interrupted();
        }
    }
}
