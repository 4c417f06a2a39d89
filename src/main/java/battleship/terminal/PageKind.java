package battleship.terminal;

import java.util.Map;
import java.util.regex.Pattern;

/** Where a terminal can show a secret, and how it is made to forget one that has left the top of the window. */
enum PageKind {
    /** The alternate screen, which has no scrollback. */
    ALTERNATE_SCREEN,
    /** GNU screen has an alternate screen only if its user turned it on, and cannot be asked to forget. */
    GNU_SCREEN,
    /** The rows in sight. */
    MAIN_SCREEN;

    private static final String ALTERNATE_ON = "\033[?1049h";
    private static final String ERASE_SCROLLBACK = "\033[3J";

    /** A hundred times the scrollback that GNU screen is installed with. */
    private static final int BLANK_LINES = 100_000;

    /** Terminfo is not asked, since it promises an alternate screen that GNU screen does not give. */
    private static final Pattern WITH_ALTERNATE_SCREEN = Pattern.compile(
            "xterm|tmux|rxvt|alacritty|foot|kitty|ghostty|wezterm|contour|rio|st-|vte|gnome|konsole|mintty|putty"
                    + "|iterm|nsterm|ms-terminal|windows-vtp|windows-conemu",
            Pattern.CASE_INSENSITIVE);

    static PageKind of(String type, Map<String, String> environment) {
        if (environment.containsKey("STY")) {
            return GNU_SCREEN;
        }
        if (type.startsWith("screen")) {
            return environment.containsKey("TMUX") ? ALTERNATE_SCREEN : GNU_SCREEN;
        }
        return WITH_ALTERNATE_SCREEN.matcher(type).lookingAt() ? ALTERNATE_SCREEN : MAIN_SCREEN;
    }

    /** Where the page may be the main screen, what the user had in sight is first scrolled to safety. */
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

    /** The page must be empty. In GNU screen it is scrolled up until blank lines have pushed out all the rest. */
    String forgetScrollback(int rows) {
        return switch (this) {
            case ALTERNATE_SCREEN -> "";
            case GNU_SCREEN -> ("\033[" + rows + "S").repeat(BLANK_LINES / rows + 1) + ERASE_SCROLLBACK;
            case MAIN_SCREEN -> ERASE_SCROLLBACK;
        };
    }
}
