package battleship.terminal;

import java.io.IOException;
import java.io.Writer;
import java.util.Optional;
import java.util.function.Consumer;

/** The terminal that the program was started in. It is given back however the program ends. */
public abstract sealed class Console extends Display permits PosixConsole, WindowsConsole {
    /** One of the symbols of the boards. Unicode leaves the width of all of them to the terminal. */
    static final String AMBIGUOUS_SYMBOL = "■";

    private volatile boolean wide;

    Console(String type, Writer out, WindowSize size) {
        super(type, System.getenv(), out, size);
    }

    /** Empty when input or output is no terminal, or the terminal is dumb. Opening changes nothing in the terminal. */
    public static Optional<Console> open() {
        String type = System.getenv().getOrDefault("TERM", "");
        if (!Streams.isTerminal() || type.startsWith("dumb")) {
            return Optional.empty();
        }
        try {
            Console console = Streams.isWindows() ? WindowsConsole.connect() : new PosixConsole(type, new Stty());
            Runtime.getRuntime().addShutdownHook(new Thread(console::close, "restore terminal"));
            return Optional.of(console);
        } catch (IOException e) {
            // Plain streams still make a whole game.
            return Optional.empty();
        }
    }

    /**
     * Whether the boards' symbols would take two columns each, so that ASCII must stand in. If so, accented letters, which
     * are as wide, are written bare from now on. Call it before {@link #listen}, which gets any keys typed meanwhile.
     */
    public boolean drawsSymbolsWide() {
        wide = Streams.isUnicode(true) && isSymbolWide();
        return wide;
    }

    abstract boolean isSymbolWide();

    @Override
    public void write(String text) {
        super.write(wide ? NarrowLetters.of(text) : text);
    }

    /** From now on hands every key and signal to the sink, from threads that sleep in between. Call it once. */
    public abstract void listen(Consumer<Input> sink);
}
