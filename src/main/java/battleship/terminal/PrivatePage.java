package battleship.terminal;

import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** The page on which secrets may be drawn. Its methods give the sequences to send, and any thread may call them. */
final class PrivatePage {
    /** A window shrinks some time before the program hears of it, through tmux or ssh. */
    private static final long RESIZE_DELAY_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final PageKind kind;
    private final LongSupplier nanoTime;
    private boolean open;
    private boolean secret;
    private long secretUntil;
    private boolean scrolled;
    private int tallest;

    PrivatePage(PageKind kind, LongSupplier nanoTime) {
        this.kind = kind;
        this.nanoTime = nanoTime;
        this.secretUntil = nanoTime.getAsLong();
    }

    /** Opens the page, or empties it if it is open. */
    synchronized String open(int rows) {
        String entry = open ? "" : kind.enter(rows);
        open = true;
        return entry + erase(rows);
    }

    synchronized String close(int rows) {
        String exit = open ? erase(rows) + kind.leave() : "";
        open = false;
        return exit;
    }

    synchronized void setSecret(boolean shown) {
        if (secret && !shown) {
            secretUntil = nanoTime.getAsLong() + RESIZE_DELAY_NANOS;
        }
        secret = shown;
    }

    synchronized void noteScroll() {
        scrolled |= open && (secret || nanoTime.getAsLong() - secretUntil < 0);
    }

    /** Row by row, since clearing the screen would push the rows into the scrollback. */
    private String erase(int rows) {
        tallest = Math.max(tallest, rows);
        String forget = scrolled ? kind.forgetScrollback(rows) : "";
        scrolled = false;
        return "\033[0m\033[H" + "\033[2K\033[B".repeat(tallest) + "\033[H" + forget;
    }
}
