package battleship.screen;

import battleship.theme.Ink;
import java.util.StringJoiner;

/** The title in tall letters, above a ship at sea. */
final class Logo {
    static final int TITLE_ROWS = 3;
    static final int SHIP_ROWS = 4;

    private static final String LETTERS = "ABEHIKLNPSTV ";
    private static final String[] FONT = {
        "▄▀▀▄,█▀▀▄,█▀▀▀,█  █,▀█▀,█ ▄▀,█   ,█▄ █,█▀▀▄,▄▀▀▀,▀█▀,█ █, ",
        "█▀▀█,█▀▀▄,█▀▀ ,█▀▀█, █ ,█▀▄ ,█   ,█ ▀█,█▀▀ , ▀▀▄, █ ,█ █, ",
        "▀  ▀,▀▀▀ ,▀▀▀▀,▀  ▀,▀▀▀,▀  ▀,▀▀▀▀,▀  ▀,▀   ,▀▀▀ , ▀ , ▀ , "
    };
    private static final String[] SHIP = {
        "               ▄█▄  ▄  ▄               ",
        "     ▄▄▄▄█▄  ▄█████▄█▄▄█▄▄  ▄█▄▄▄▄     ",
        " ▀▀███████████████████████████████████▀",
    };
    private static final String[] ASCII_SHIP = {
        "                _|_  n  n              ",
        "     ====[]   _|___|_|__|_  []====     ",
        "  \\----------------------------------/ ",
    };

    private Logo() {}

    static void title(Frame frame, Area area) {
        String title = frame.texts().say("title");
        for (int row = 0; row < TITLE_ROWS; row++) {
            String[] shapes = FONT[row].split(",", -1);
            StringJoiner line = new StringJoiner(" ");
            for (int i = 0; i < title.length(); i++) {
                line.add(shapes[LETTERS.indexOf(title.charAt(i))]);
            }
            if (frame.style().ascii() || line.length() > area.width()) {
                frame.canvas().centre(area.row(1), title.replace("", " "), Ink.ACCENT);
                return;
            }
            frame.canvas().centre(area.row(row), line.toString(), Ink.ACCENT);
        }
    }

    static void ship(Frame frame, Area area) {
        String[] ship = frame.style().ascii() ? ASCII_SHIP : SHIP;
        for (int row = 0; row < ship.length; row++) {
            frame.canvas().centre(area.row(row), ship[row], Ink.FAINT);
        }
        frame.canvas().centre(area.row(ship.length), "~ ~~ ~~~ ~~~~" + "~".repeat(30) + "~~~~ ~~~ ~~ ~", Ink.MISS_TEXT);
    }
}
