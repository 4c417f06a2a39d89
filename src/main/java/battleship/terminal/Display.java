package battleship.terminal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/**
 * A local or remote terminal that is controlled with escape sequences. Both front ends write to it. Writing throws
 * {@code UncheckedIOException} once the terminal is gone.
 */
public abstract class Display implements AutoCloseable {
    private static final String PASTE_ON = "\033[?2004h";
    private static final String PASTE_OFF = "\033[?2004l";
    private static final String CURSOR_AND_WRAP_OFF = "\033[?25l\033[?7l";
    private static final String CURSOR_AND_WRAP_ON = "\033[?7h\033[?25h";

    /**
     * Asks for clicks, then drags, then all movement; a terminal uses the last mode that it supports. Focus reports let
     * the game ignore a click that only brings the window to the front.
     */
    private static final String MOUSE_ON = "\033[?1000h\033[?1002h\033[?1003h\033[?1006h\033[?1004h";

    private static final String MOUSE_OFF = "\033[?1004l\033[?1006l\033[?1003l\033[?1002l\033[?1000l";

    /** A synchronized update: the terminal shows the frame only when it is complete. Older terminals ignore this. */
    private static final String FRAME_START = "\033[?2026h";

    private static final String FRAME_END = "\033[?2026l";

    private final String type;
    private final Writer out;
    private final PrivatePage page;
    private final ReentrantLock output = new ReentrantLock();
    private volatile WindowSize size;
    private volatile String restoreModes = "";
    private volatile boolean closed;
    private boolean needsEmptyPage;

    Display(String type, Map<String, String> environment, Writer out, WindowSize size) {
        this.type = type;
        this.out = out;
        this.page = new PrivatePage(PrivatePage.Kind.of(type, environment), System::nanoTime);
        this.size = size;
    }

    /** In raw mode each key arrives at once and is not echoed, including Ctrl-C and Ctrl-Z. Calls may be repeated. */
    void setRaw(boolean raw) {}

    /** Restores the terminal and stops the program until the shell continues it. Only POSIX systems do this. */
    public void suspend() {}

    /** Whether the pointer is reported while it moves, and not only when it clicks. */
    public boolean hasHover() {
        return true;
    }

    /** Whether a status request may be sent. Its answer arrives as {@code Input.Signal.STATUS_REPORT}. */
    public boolean takesStatusRequests() {
        return true;
    }

    /** The terminal's name, as in {@code TERM}. */
    public String type() {
        return type;
    }

    public int columns() {
        return size.columns();
    }

    public int rows() {
        return size.rows();
    }

    boolean hasSize(WindowSize other) {
        return other.columns() == columns() && other.rows() == rows();
    }

    void resized(WindowSize next) {
        // Rows may have scrolled off even if the size is the same, since the window may have shrunk and grown back.
        if (!next.hasGrownFrom(size)) {
            page.noteScroll();
        }
        size = next;
    }

    /**
     * Enters raw mode, hides the cursor, and turns on paste, mouse and focus reports. The next frame starts on an empty
     * private page. Call it again, and draw everything again, after each {@code Input.Signal.REDRAW} and after
     * {@link #suspend}.
     */
    public void take(boolean mouse) {
        if (!mouse && restoreModes.contains(MOUSE_OFF)) {
            write(MOUSE_OFF);
        }
        setModes(
                CURSOR_AND_WRAP_OFF + PASTE_ON + (mouse ? MOUSE_ON : ""),
                (mouse ? MOUSE_OFF : "") + PASTE_OFF + CURSOR_AND_WRAP_ON);
        needsEmptyPage = true;
    }

    /** Sends the changes as one synchronized update. A new page is erased inside it, so that nothing flashes. */
    public void drawFrame(String changes) {
        if (needsEmptyPage || !changes.isEmpty()) {
            writeAtomically(() -> FRAME_START + (needsEmptyPage ? page.open(rows()) : "") + changes + FRAME_END);
            needsEmptyPage = false;
        }
    }

    /** Enters raw mode for line mode, which leaves the screen and the mouse as they are. */
    public void takeForLines() {
        setModes(PASTE_ON, PASTE_OFF);
    }

    private void setModes(String on, String off) {
        if (!closed) {
            setRaw(true);
            restoreModes = off;
            write(on);
        }
    }

    public void write(String text) {
        output.lock();
        try {
            if (!closed) {
                out.write(text);
                out.flush();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            output.unlock();
        }
    }

    /** Opens the private page, or empties it if it is open. */
    public void openPrivatePage() {
        writeAtomically(() -> page.open(rows()));
    }

    public void closePrivatePage() {
        writeAtomically(() -> page.close(rows()));
    }

    /** Holds the lock throughout, so that the terminal cannot close after the page changes but before that is sent. */
    private void writeAtomically(Supplier<String> change) {
        output.lock();
        try {
            write(change.get());
        } finally {
            output.unlock();
        }
    }

    /** Says whether the page shows something that must not reach the scrollback. */
    public void setSecret(boolean secret) {
        page.setSecret(secret);
    }

    /** Notes that rows may have scrolled off the private page. If they were secret, the scrollback will be erased. */
    public void noteScroll() {
        page.noteScroll();
    }

    /** Leaves the terminal as it was found. */
    public void release() {
        try {
            writeAtomically(this::restoration);
        } finally {
            setRaw(false);
        }
    }

    private String restoration() {
        String modes = restoreModes;
        restoreModes = "";
        return modes + page.close(rows());
    }

    /** Restores the terminal for good, from any thread. It waits a second at most for a frame that is being written. */
    @Override
    public void close() {
        try {
            if (output.tryLock(1, TimeUnit.SECONDS)) {
                try {
                    write(restoration());
                } finally {
                    closed = true;
                    output.unlock();
                }
            }
        } catch (UncheckedIOException e) {
            // The terminal is gone, so there is nothing to restore.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        closed = true;
        setRaw(false);
    }

    /** The size of a terminal, in characters. */
    record WindowSize(int columns, int rows) {
        static final WindowSize UNKNOWN = new WindowSize(0, 0);

        /** A terminal that does not know its size reports zero. */
        WindowSize {
            columns = columns > 0 ? columns : 80;
            rows = rows > 0 ? rows : 24;
        }

        boolean hasGrownFrom(WindowSize before) {
            return columns >= before.columns && rows >= before.rows && columns + rows > before.columns + before.rows;
        }
    }
}
