package battleship.terminal;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Where a terminal can show a secret, and how it is made to forget one that has left the top of the window. */
enum PageKind {
    /** The alternate screen, which has no scrollback. */
    ALTERNATE_SCREEN,
    /** The rows in sight. */
    MAIN_SCREEN;

    /** Terminfo is not asked, since it promises an alternate screen that GNU screen does not give. */
    private static final List<String> WITH_ALTERNATE_SCREEN = List.of(
            "xterm", "tmux", "rxvt", "alacritty", "foot", "kitty", "ghostty", "wezterm", "contour", "rio", "st-", "vte",
            "gnome", "konsole", "mintty", "putty", "iterm", "nsterm", "ms-terminal", "windows-vtp", "windows-conemu");

    static PageKind of(String type, Map<String, String> environment) {
        if (environment.containsKey("STY")) {
            return MAIN_SCREEN;
        }
        String name = type.startsWith("screen") && environment.containsKey("TMUX") ? "tmux" : type;
        for (String family : WITH_ALTERNATE_SCREEN) {
            if (name.toLowerCase(Locale.ROOT).startsWith(family)) {
                return ALTERNATE_SCREEN;
            }
        }
        return MAIN_SCREEN;
    }

    /** Without an alternate screen, what the user had in sight is scrolled to safety. */
    String enter(int rows) {
        return this == ALTERNATE_SCREEN ? "\033[?1049h" : "\r" + "\n".repeat(rows);
    }

    String leave() {
        return this == ALTERNATE_SCREEN ? "\033[?1049l" : "";
    }

    String forgetScrollback() {
        return this == ALTERNATE_SCREEN ? "" : "\033[3J";
    }
}
