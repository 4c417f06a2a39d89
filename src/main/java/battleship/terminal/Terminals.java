package battleship.terminal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp;

/** Opens the JLine terminal, quickly and quietly. */
final class Terminals {
    /** Held here because a logger that nobody holds forgets its level. */
    private static final java.util.logging.Logger JLINE_LOG = java.util.logging.Logger.getLogger("org.jline");

    private Terminals() {}

    /** Empty when the terminal turns out to be dumb. */
    static Optional<Terminal> open(String type) throws IOException {
        // An unknown TERM is logged with a stack trace, although JLine copes with it.
        JLINE_LOG.setLevel(java.util.logging.Level.OFF);
        TerminalBuilder builder = TerminalBuilder.builder()
                .system(true)
                .dumb(true)
                .nativeSignals(false)
                .systemOutput(TerminalBuilder.SystemOutput.SysOut);
        if (!Streams.isWindows()) {
            Charset charset = Streams.charset();
            builder.encoding(charset).stdinEncoding(charset).stdoutEncoding(charset);
            preloadCapabilities(type);
        }
        Terminal terminal = builder.build();
        if (terminal.getType().startsWith(Terminal.TYPE_DUMB)) {
            terminal.close();
            return Optional.empty();
        }
        return Optional.of(terminal);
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
