package battleship.game;

/**
 * A person or the computer. The name is always one short line that is safe to print, and is empty if none was given.
 */
public sealed interface Player {
    /** The length is counted in code points, because one character can carry any number of accents. */
    int MAX_NAME_LENGTH = 40;

    record Human(String name) implements Player {
        public Human {
            name = printable(name);
        }
    }

    record Computer(Level level, String name) implements Player {
        public Computer {
            name = printable(name);
        }
    }

    String name();

    static Player human(String name) {
        return new Human(name);
    }

    static Player computer(Level level) {
        return new Computer(level, "");
    }

    default boolean isHuman() {
        return this instanceof Human;
    }

    /** Returns the text as a {@link #safeLine}, shortened to a name's length without splitting a character. */
    static String printable(String text) {
        String line = safeLine(text);
        return line.length() <= MAX_NAME_LENGTH
                ? line
                : Characters.cut(line, MAX_NAME_LENGTH, Characters::codePoints).strip();
    }

    /** Collapses white space, and removes whatever could control a terminal, break a line or reorder it. */
    static String safeLine(String text) {
        StringBuilder clean = new StringBuilder();
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int character = text.codePointAt(i);
            boolean space = Character.isWhitespace(character) || Character.isSpaceChar(character);
            boolean inWord = !clean.isEmpty() && clean.charAt(clean.length() - 1) != ' ';
            if ((space || isJoiner(character)) ? inWord : isVisible(character)) {
                clean.appendCodePoint(space ? ' ' : character);
            }
        }
        return clean.toString().strip();
    }

    /** These invisible characters are kept, because Persian, joined emoji and flags such as Scotland's need them. */
    private static boolean isJoiner(int character) {
        return character == 0x200C || character == 0x200D || (character >= 0xE0020 && character <= 0xE007F);
    }

    private static boolean isVisible(int character) {
        int type = Character.getType(character);
        return type != Character.CONTROL && type != Character.FORMAT && type != Character.SURROGATE;
    }
}
