package battleship.terminal;

import java.io.IOError;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.utils.InfoCmp;

/**
 * A real terminal. Its private page is where fleets are drawn: the alternate screen if there is one, else the visible
 * rows, which are then erased one by one, since clearing would push them into the scrollback.
 */
public final class Console implements AutoCloseable {
    private static final String FORGET_SCROLLBACK = "\033[3J";
    private static final int DEFAULT_COLUMNS = 80;
    private static final int DEFAULT_ROWS = 24;

    private final Terminal terminal;
    private final Attributes original;
    private final boolean alternateScreen;
    private final ReentrantLock output = new ReentrantLock();
    private volatile boolean onPrivatePage;
    private volatile boolean spilled;
    private volatile boolean closed;
    private volatile int tallest;
    private volatile String modesOff = "";

    private Console(Terminal terminal) {
        this.terminal = terminal;
        this.original = terminal.getAttributes();
        this.alternateScreen = terminal.getStringCapability(InfoCmp.Capability.enter_ca_mode) != null;
    }

    /** Empty when input or output is no terminal, or the terminal is dumb. */
    @SuppressWarnings("SystemConsoleNull") // Only a short cut: where a pipe has a console too, JLine finds it dumb.
    public static Optional<Console> open() {
        String type = Objects.requireNonNullElse(System.getenv("TERM"), "");
        if (System.console() == null || type.startsWith(Terminal.TYPE_DUMB)) {
            return Optional.empty();
        }
        try {
            Terminal terminal = Terminals.open(type).orElse(null);
            if (terminal == null) {
                return Optional.empty();
            }
            Console console = new Console(terminal);
            Runtime.getRuntime().addShutdownHook(console.new Rescue());
            return Optional.of(console);
        } catch (IOException e) {
            // Plain streams still make a whole game.
            return Optional.empty();
        }
    }

    public Terminal terminal() {
        return terminal;
    }

    public int columns() {
        int columns = terminal.getWidth();
        return columns > 0 ? columns : DEFAULT_COLUMNS;
    }

    public int rows() {
        int height = terminal.getHeight();
        int rows = height > 0 ? height : DEFAULT_ROWS;
        tallest = Math.max(tallest, rows);
        return rows;
    }

    public void write(String text) {
        output.lock();
        try {
            if (!closed) {
                terminal.writer().write(text);
                if (terminal.writer().checkError()) {
                    throw new UncheckedIOException(new IOException("The terminal is closed"));
                }
            }
        } finally {
            output.unlock();
        }
    }

    /** Keys come one by one, and Ctrl-C and Ctrl-Z among them, so that the screen can be restored first. */
    public void enterRawMode() {
        terminal.enterRawMode();
        Attributes raw = terminal.getAttributes();
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
        raw.setControlChar(Attributes.ControlChar.VMIN, 1);
        raw.setControlChar(Attributes.ControlChar.VTIME, 0);
        terminal.setAttributes(raw);
    }

    /** The keys in raw mode. JLine's POSIX reader wakes ten times a second, where the stream itself sleeps. */
    public Reader keys() {
        return Streams.isWindows() ? terminal.reader() : Streams.in();
    }

    /** A Windows console is asked for the mouse by a call, and not by a sequence. */
    public void trackWindowsMouse(boolean on) {
        if (Streams.isWindows()) {
            // JLine reports a drag there as one click after another, so movement is not asked for.
            terminal.trackMouse(on ? Terminal.MouseTracking.Normal : Terminal.MouseTracking.Off);
        }
    }

    /** Sets terminal modes, and remembers how to unset them however the program ends. */
    public void setModes(String on, String off) {
        modesOff = off;
        write(on);
    }

    /** Opens the private page, or empties it if it is open. */
    public void openPrivatePage() {
        int rows = rows();
        // Without an alternate screen, what the user had on screen is scrolled to safety first.
        String entry = onPrivatePage ? "" : alternateScreen ? "\033[?1049h" : "\r" + "\n".repeat(rows);
        onPrivatePage = true;
        write(entry + erasure());
    }

    public void closePrivatePage() {
        write(exit());
        onPrivatePage = false;
        spilled = false;
    }

    /** Notes that rows may have left the top of the private page, so that the scrollback must go with it. */
    public void noteSpill() {
        spilled = onPrivatePage && !alternateScreen;
    }

    /** An empty screen, with the earlier text still in the scrollback. */
    public void clear() {
        write("\033[H\033[2J");
    }

    private String erasure() {
        return "\033[0m\033[H" + "\033[2K\033[B".repeat(tallest) + "\033[H" + (spilled ? FORGET_SCROLLBACK : "");
    }

    private String exit() {
        return !onPrivatePage ? "" : alternateScreen ? erasure() + "\033[?1049l" : erasure();
    }

    /** Leaves the terminal as it was found. */
    public void release() {
        write(modesOff);
        modesOff = "";
        closePrivatePage();
        terminal.setAttributes(original);
    }

    /** Gives the terminal back, stops as Ctrl-Z stops any program, and returns once the shell continues it. */
    public void suspend() {
        if (Streams.isWindows()) {
            return;
        }
        release();
        Terminal.SignalHandler handler = terminal.handle(Terminal.Signal.TSTP, Terminal.SignalHandler.SIG_DFL);
        try {
            // Java cannot send a signal. The shell stops with the rest of the process group, and ends after fg.
            new ProcessBuilder("/bin/sh", "-c", "kill -TSTP 0").start().waitFor();
        } catch (IOException e) {
            write("\007");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            terminal.handle(Terminal.Signal.TSTP, handler);
        }
    }

    @Override
    public void close() {
        try {
            release();
        } catch (UncheckedIOException | IOError e) {
            // The terminal is gone, and there is nothing left to restore.
            closed = true;
        }
    }

    /** Runs at exit, signals included. It bypasses JLine, whose own hook closes the terminal at the same time. */
    private final class Rescue extends Thread {
        @Override
        public void run() {
            try {
                // A frame under way is let through, but a stalled terminal is not waited for.
                boolean locked = output.tryLock(1, TimeUnit.SECONDS);
                closed = true;
                if (locked) {
                    output.unlock();
                    PrintWriter out = Streams.out();
                    out.write(modesOff + exit());
                    out.flush();
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
