package battleship.plain;

import battleship.terminal.Input;
import battleship.terminal.Interrupted;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A device for pipes, IDE consoles and dumb terminals, where nothing can be erased. */
public final class StreamDevice implements LineDevice {
    private static final int PIPE_COLUMNS = 100;
    private static final int TERMINAL_COLUMNS = 80;
    private static final int LINES_TO_SCROLL_AWAY = 100;

    private final Reader in;
    private final PrintWriter out;
    private final boolean dumbTerminal;
    private final StringBuilder line = new StringBuilder();
    private boolean afterCarriageReturn;
    private @Nullable LinesAhead ahead;
    private boolean promptShown;

    /** A dumb terminal has a person at it, whose keys arrive as events. The reader is used only for a pipe. */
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
        endPrompt();
        lines.forEach(out::println);
        flush();
    }

    /** A prompt cannot be erased here, so it is printed once and stays until a line or a new scene comes. */
    @Override
    public Result read(String prompt, List<String> completions, Supplier<Input> keys) {
        if (!promptShown) {
            promptShown = true;
            out.print(prompt);
            flush();
        }
        Result result = ahead != null ? ahead.poll() : dumbTerminal ? readKeys(keys) : readStream();
        if (result == null) {
            return keys.get() == Input.Signal.END_OF_INPUT ? Result.None.ENDED : Result.None.WOKEN;
        }
        // Only a terminal echoes the Enter that ends the prompt's line.
        promptShown = !dumbTerminal || result == Result.None.ENDED || result == Result.None.WOKEN;
        endPrompt();
        return result;
    }

    /**
     * Starts reading a pipe on another thread, so that events can interrupt a read. The listener is called for each
     * line.
     */
    public void readAhead(Runnable listener) {
        if (!dumbTerminal) {
            ahead = new LinesAhead();
            ahead.start(this::readStream, this::isLineWaiting, listener);
        }
    }

    public void stopReading() {
        if (ahead != null) {
            ahead.stop();
        }
    }

    @Override
    public void holdBack(Predicate<String> test) {
        if (ahead != null) {
            ahead.holdBack(test);
        }
    }

    private void endPrompt() {
        if (promptShown) {
            promptShown = false;
            out.println();
        }
    }

    private boolean isLineWaiting() {
        try {
            if (afterCarriageReturn && in.ready()) {
                afterCarriageReturn = false;
                in.mark(1);
                if (in.read() != '\n') {
                    in.reset();
                }
            }
            return in.ready();
        } catch (IOException e) {
            return false;
        }
    }

    /** The terminal has edited and echoed the line already. */
    private Result readKeys(Supplier<Input> keys) {
        for (Input input = keys.get(); input != Input.Key.ENTER; input = keys.get()) {
            if (input == Input.Signal.INTERRUPT) {
                throw new Interrupted();
            } else if (input == Input.Signal.END_OF_INPUT || (input == Input.Signal.CONTROL_D && line.isEmpty())) {
                return line.isEmpty() ? Result.None.ENDED : takeLine();
            } else if (input == Input.Signal.WAKE) {
                return Result.None.WOKEN;
            } else if (input instanceof Input.Text text) {
                text.text().chars().forEach(this::add);
            } else if (input == Input.Key.TAB) {
                add(' ');
            }
        }
        return takeLine();
    }

    /**
     * Unlike {@code BufferedReader.readLine}, this drops the rest of a line that is too long, which limits memory use.
     */
    private Result readStream() {
        try {
            int character = in.read();
            if (afterCarriageReturn && character == '\n') {
                character = in.read();
            }
            if (character < 0) {
                return Result.None.ENDED;
            }
            for (; character >= 0 && character != '\n' && character != '\r'; character = in.read()) {
                add(character);
            }
            afterCarriageReturn = character == '\r';
            return takeLine();
        } catch (IOException e) {
            return Result.None.ENDED;
        }
    }

    private void add(int character) {
        if (line.length() <= Input.MAX_LINE) {
            line.append((char) character);
        }
    }

    private Result takeLine() {
        String text = line.toString();
        line.setLength(0);
        // Bytes that do not decode arrive as a NUL from a pipe, and as the replacement character from a terminal.
        if (text.contains("\0") || text.contains("\uFFFD")) {
            return Result.None.NOT_TEXT;
        }
        return text.getBytes(StandardCharsets.UTF_8).length > Input.MAX_LINE
                ? Result.None.TOO_LONG
                : new Result.Line(text);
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
    public void wipe() {
        takeLine();
        print(Collections.nCopies(LINES_TO_SCROLL_AWAY, ""));
    }
}
