package battleship.game;

import org.jspecify.annotations.Nullable;

/**
 * Whoever sits on a side: the computer at a level, or a human when there is none.
 *
 * @param name empty when none was given; always one short line that is safe to print
 */
public record Player(@Nullable Level level, String name) {
    public static final int MAX_NAME_LENGTH = 40;

    public Player {
        name = printable(name);
    }

    public static Player human(String name) {
        return new Player(null, name);
    }

    public static Player computer(Level level) {
        return new Player(level, "");
    }

    public boolean isHuman() {
        return level == null;
    }

    /** The text cut to a name's length, with single spaces and nothing that could drive a terminal or end a line. */
    public static String printable(String text) {
        StringBuilder clean = new StringBuilder();
        int length = 0;
        for (int i = 0; i < text.length() && length < MAX_NAME_LENGTH; i = text.offsetByCodePoints(i, 1)) {
            int character = text.codePointAt(i);
            boolean space = Character.isWhitespace(character) || Character.isSpaceChar(character);
            boolean startsWord = clean.isEmpty() || clean.charAt(clean.length() - 1) == ' ';
            if (space ? !startsWord : isVisible(character)) {
                clean.appendCodePoint(space ? ' ' : character);
                length++;
            }
        }
        return clean.toString().strip();
    }

    private static boolean isVisible(int character) {
        int type = Character.getType(character);
        return type != Character.CONTROL && type != Character.FORMAT && type != Character.SURROGATE;
    }
}
