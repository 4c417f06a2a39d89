package battleship.terminal;

import battleship.terminal.input.Input;
import battleship.terminal.input.Keyboard;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** A Windows console, which JLine makes look like a terminal. */
final class WindowsConsole extends Console {
    /** Held here because a logger that nobody holds forgets its level. */
    private static final Logger JLINE_LOG = Logger.getLogger("org.jline");

    private final Terminal terminal;
    private final Attributes original;

    private WindowsConsole(Terminal terminal) {
        super(terminal.getType(), terminal.writer(), sizeOf(terminal));
        this.terminal = terminal;
        this.original = terminal.getAttributes();
    }

    static Console connect() throws IOException {
        // An unknown TERM is logged with a stack trace, although JLine copes with it.
        JLINE_LOG.setLevel(Level.OFF);
        Terminal terminal = TerminalBuilder.builder()
                .system(true)
                .dumb(true)
                .nativeSignals(false)
                .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                .build();
        if (terminal.getType().startsWith(Terminal.TYPE_DUMB)) {
            throw new IOException("No console");
        }
        return new WindowsConsole(terminal);
    }

    private static WindowSize sizeOf(Terminal terminal) {
        return new WindowSize(terminal.getWidth(), terminal.getHeight());
    }

    @Override
    public void listen(Consumer<Input> sink) {
        terminal.handle(Terminal.Signal.WINCH, signal -> {
            resized(sizeOf(terminal));
            sink.accept(Input.Signal.REDRAW);
        });
        Keyboard.listen(terminal.reader(), sink);
    }

    @Override
    void setRaw(boolean raw) {
        Attributes attributes = new Attributes(original);
        attributes.setLocalFlag(Attributes.LocalFlag.ISIG, !raw);
        terminal.setAttributes(attributes);
    }

    /** The mouse is asked for by a call. JLine reports a drag as one click after another, so movement is left out. */
    @Override
    public void take(boolean mouse) {
        super.take(mouse);
        terminal.trackMouse(mouse ? Terminal.MouseTracking.Normal : Terminal.MouseTracking.Off);
    }

    @Override
    public boolean hasHover() {
        return false;
    }

    /** Windows has no job control. */
    @Override
    public void suspend() {}
}
