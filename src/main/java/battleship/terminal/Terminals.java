package battleship.terminal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jline.utils.InfoCmp;

/** Opens the JLine terminal, quickly and quietly. */
final class Terminals {
    /** Held here because a logger that nobody holds forgets its level. */
    private static final Logger JLINE_LOG = Logger.getLogger("org.jline");

    private Terminals() {}

    /** Empty when the terminal turns out to be dumb. */
    static Optional<Terminal> open(String type) throws IOException {
        // An unknown TERM is logged with a stack trace, although JLine copes with it.
        JLINE_LOG.setLevel(Level.OFF);
        Terminal terminal = Streams.isWindows() ? builder().build() : posix(type);
        if (terminal.getType().startsWith(Terminal.TYPE_DUMB)) {
            terminal.close();
            return Optional.empty();
        }
        return Optional.of(terminal);
    }

    /** The native provider is asked first and directly, since the builder starts processes to compare providers. */
    private static Terminal posix(String type) throws IOException {
        Charset charset = Streams.charset();
        preloadCapabilities(type);
        try {
            TerminalProvider provider = TerminalProvider.load("jni");
            if (!type.isEmpty()
                    && provider.isSystemStream(SystemStream.Input)
                    && provider.isSystemStream(SystemStream.Output)) {
                return provider.sysTerminal(
                        "battleship",
                        type,
                        false,
                        charset,
                        charset,
                        charset,
                        false,
                        Terminal.SignalHandler.SIG_DFL,
                        false,
                        SystemStream.Output);
            }
        } catch (IOException | LinkageError e) {
            // The native library needs a usable temp folder. The builder has other means.
            JLINE_LOG.log(Level.FINE, "No native terminal", e);
        }
        return builder()
                .encoding(charset)
                .stdinEncoding(charset)
                .stdoutEncoding(charset)
                .build();
    }

    private static TerminalBuilder builder() {
        return TerminalBuilder.builder()
                .system(true)
                .dumb(true)
                .nativeSignals(false)
                .systemOutput(TerminalBuilder.SystemOutput.SysOut);
    }

    /** JLine would run infocmp even for the terminals whose description it carries. */
    private static void preloadCapabilities(String type) throws IOException {
        String family = type.startsWith("xterm") ? "xterm" : isMultiplexer(type) ? "screen" : "";
        try (InputStream in = family.isEmpty() ? null : InfoCmp.class.getResourceAsStream(family + ".caps")) {
            if (in != null) {
                InfoCmp.setLoadedInfoCmp(type, new String(in.readAllBytes(), StandardCharsets.UTF_8));
            }
        }
    }

    private static boolean isMultiplexer(String type) {
        return type.startsWith("screen") || type.startsWith("tmux");
    }
}
