package battleship.terminal;

import java.io.IOException;
import java.io.Writer;
import java.text.Normalizer;
import java.util.Optional;
import java.util.function.Consumer;

/** The terminal that the program was started in. It is restored however the program ends. */
public abstract sealed class Console extends Display permits PosixConsole, WindowsConsole {
    /** A symbol of the boards. Unicode lets a terminal draw these symbols one or two columns wide. */
    static final String AMBIGUOUS_SYMBOL = "■";

    private volatile boolean wide;

    Console(String type, Writer out, WindowSize size) {
        super(type, System.getenv(), out, size);
    }

    /** Opens the terminal without changing it. Empty if input or output is not a terminal, or the terminal is dumb. */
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
            // The game can still be played on the plain streams.
            return Optional.empty();
        }
    }

    /**
     * Measures whether the boards' symbols take two columns each, in which case ASCII must replace them. Accented
     * letters are then too wide as well, so they are written without accents from now on. Call this before {@link
     * #listen}.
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

    /** Starts passing every key and signal to the sink, from background threads. Call it once. */
    public abstract void listen(Consumer<Input> sink);

    /** Replaces letters such as é and ł, for a terminal that draws them two columns wide. */
    static final class NarrowLetters {
        private static final String WITHOUT_BASE = "łŁøØđĐœŒæÆß‘’–—×°";
        private static final String STAND_INS = "lLoOdDoOaAs''--xo";

        private NarrowLetters() {}

        /** Each Latin letter loses its accent, and the text keeps its length. */
        static String of(String text) {
            char[] characters = text.toCharArray();
            for (int i = 0; i < characters.length; i++) {
                characters[i] = characters[i] < 0x80 ? characters[i] : narrow(characters[i]);
            }
            return new String(characters);
        }

        private static char narrow(char character) {
            int listed = WITHOUT_BASE.indexOf(character);
            char base = listed >= 0
                    ? STAND_INS.charAt(listed)
                    : Normalizer.normalize(String.valueOf(character), Normalizer.Form.NFD)
                            .charAt(0);
            return base < 0x80 ? base : character;
        }
    }
}
