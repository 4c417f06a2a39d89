package battleship.terminal;

import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.regex.Pattern;

/**
 * A page for drawing secrets, such as a fleet, that must never reach the scrollback. Its methods return the escape
 * sequences to send, and any thread may call them.
 */
final class PrivatePage {
    /** Through tmux or ssh, the program may learn this long afterwards that the window has shrunk. */
    private static final long RESIZE_DELAY_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final Kind kind;
    private final LongSupplier nanoTime;
    private boolean open;
    private boolean secret;
    private long secretUntil;
    private boolean scrolled;
    private int tallest;

    PrivatePage(Kind kind, LongSupplier nanoTime) {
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

    /** Erases row by row, because some terminals move a cleared screen into the scrollback. */
    private String erase(int rows) {
        tallest = Math.max(tallest, rows);
        String forget = scrolled ? kind.forgetScrollback(rows) : "";
        scrolled = false;
        return "\033[0m\033[H" + "\033[2K\033[B".repeat(tallest) + "\033[H" + forget;
    }

    /** Which screen of a terminal holds the private page, and how to erase secrets that have scrolled off it. */
    enum Kind {
        /** The alternate screen, which has no scrollback. */
        ALTERNATE_SCREEN,
        /** GNU screen has an alternate screen only if its user enabled it, and has no sequence to erase its scrollback. */
        GNU_SCREEN,
        /** The ordinary screen, for a terminal that has no other. */
        MAIN_SCREEN;

        private static final String ALTERNATE_ON = "\033[?1049h";
        private static final String ERASE_SCROLLBACK = "\033[3J";

        /** The blank lines that push out GNU screen's scrollback. They are a hundred times its default length. */
        private static final int BLANK_LINES = 100_000;

        /** Terminals are recognised by name, because terminfo wrongly promises an alternate screen in GNU screen. */
        private static final Pattern WITH_ALTERNATE_SCREEN = Pattern.compile(
                "xterm|tmux|rxvt|alacritty|foot|kitty|ghostty|wezterm|contour|rio|st-|vte|gnome|konsole|mintty|putty"
                        + "|iterm|nsterm|ms-terminal|windows-vtp|windows-conemu",
                Pattern.CASE_INSENSITIVE);

        static Kind of(String type, Map<String, String> environment) {
            if (environment.containsKey("STY")) {
                return GNU_SCREEN;
            }
            if (type.startsWith("screen")) {
                return environment.containsKey("TMUX") ? ALTERNATE_SCREEN : GNU_SCREEN;
            }
            return WITH_ALTERNATE_SCREEN.matcher(type).lookingAt() ? ALTERNATE_SCREEN : MAIN_SCREEN;
        }

        /** If the page may be on the main screen, the user's earlier output is first scrolled up, to preserve it. */
        String enter(int rows) {
            String scroll = "\r" + "\n".repeat(rows);
            return switch (this) {
                case ALTERNATE_SCREEN -> ALTERNATE_ON;
                case GNU_SCREEN -> scroll + ALTERNATE_ON;
                case MAIN_SCREEN -> scroll;
            };
        }

        String leave() {
            return this == MAIN_SCREEN ? "" : "\033[?1049l";
        }

        /** Erases the scrollback; the page must be empty. In GNU screen, blank lines push the old ones out. */
        String forgetScrollback(int rows) {
            return switch (this) {
                case ALTERNATE_SCREEN -> "";
                case GNU_SCREEN -> ("\033[" + rows + "S").repeat(BLANK_LINES / rows + 1) + ERASE_SCROLLBACK;
                case MAIN_SCREEN -> ERASE_SCROLLBACK;
            };
        }
    }
}
