package battleship.terminal;

import java.io.IOException;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** A Windows console, which JLine makes look like a terminal. */
final class WindowsConsole extends Console {
    /** A logger forgets its level when it is garbage collected, so this field keeps it alive. */
    private static final Logger JLINE_LOG = Logger.getLogger("org.jline");

    private final Terminal terminal;
    private final int modeAtStart;
    private boolean raw;

    private WindowsConsole(Terminal terminal, int modeAtStart) {
        super(terminal.getType(), terminal.writer(), sizeOf(terminal));
        this.terminal = terminal;
        this.modeAtStart = modeAtStart;
    }

    static Console connect() throws IOException {
        // An unknown TERM is logged with a stack trace, although JLine copes with it.
        JLINE_LOG.setLevel(Level.OFF);
        int modeAtStart = WindowsStreams.inputMode();
        Terminal terminal = TerminalBuilder.builder()
                .system(true)
                .dumb(true)
                .nativeSignals(false)
                .paused(true)
                .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                .build();
        if (terminal.getType().startsWith(Terminal.TYPE_DUMB)) {
            throw new IOException("No console");
        }
        return new WindowsConsole(terminal, modeAtStart);
    }

    private static WindowSize sizeOf(Terminal terminal) {
        return new WindowSize(terminal.getWidth(), terminal.getHeight());
    }

    @Override
    public void listen(Consumer<Input> sink) {
        terminal.handle(Terminal.Signal.WINCH, signal -> measure(sink));
        terminal.resume();
        Keyboard.listen(terminal.reader(), true, input -> {
            // A console does not always report a resized window, so the size is checked at every input.
            measure(sink);
            sink.accept(input);
        });
    }

    private void measure(Consumer<Input> sink) {
        WindowSize size = sizeOf(terminal);
        if (!hasSize(size)) {
            resized(size);
            sink.accept(Input.Signal.REDRAW);
        }
    }

    @Override
    boolean isSymbolWide() {
        write("\r" + AMBIGUOUS_SYMBOL);
        int column = terminal.getCursorPosition(discarded -> {}).getX();
        write("\r\033[K");
        return column == 2;
    }

    /** Raw mode is never left here, because JLine restores the console's modes only on closing. */
    @Override
    synchronized void setRaw(boolean wanted) {
        if (wanted && !raw) {
            raw = true;
            // With line input on, the console would take Ctrl-S for a pause.
            terminal.enterRawMode();
            Attributes attributes = terminal.getAttributes();
            attributes.setLocalFlag(Attributes.LocalFlag.ISIG, false);
            terminal.setAttributes(attributes);
        }
    }

    @Override
    public void close() {
        super.close();
        try {
            terminal.close();
        } catch (IOException e) {
            // The console is gone, so there is nothing to restore.
        }
    }

    /** Windows needs a call to turn the mouse on. Only clicks are tracked, because JLine reports a drag as clicks. */
    @Override
    public void take(boolean mouse) {
        super.take(mouse);
        terminal.trackMouse(mouse ? Terminal.MouseTracking.Normal : Terminal.MouseTracking.Off);
        terminal.trackFocus(mouse);
        if (!mouse) {
            WindowsStreams.restoreQuickEdit(modeAtStart);
        }
    }

    @Override
    public boolean hasHover() {
        return false;
    }

    /** Status requests are not sent, because the console's answer would be mistaken for a paste. */
    @Override
    public boolean takesStatusRequests() {
        return false;
    }
}
