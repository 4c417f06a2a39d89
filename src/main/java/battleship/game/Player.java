package battleship.game;

/** Whoever sits on a side. A name is empty when none was given, and always one short line that is safe to print. */
public sealed interface Player {
    /** Counted in code points, because one character can carry any number of accents. */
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

    /** The text as one safe line, cut between two characters to a name's length. */
    static String printable(String text) {
        String line = safeLine(text);
        return line.length() <= MAX_NAME_LENGTH
                ? line
                : Characters.cut(line, MAX_NAME_LENGTH, Characters::codePoints).strip();
    }

    /** The text with single spaces, and with nothing that could drive a terminal, or end or reorder a line. */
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

    /** The non-joiner that Persian needs, the joiner of emoji, and the tags that spell a flag such as Scotland's. */
    private static boolean isJoiner(int character) {
        return character == 0x200C || character == 0x200D || (character >= 0xE0020 && character <= 0xE007F);
    }

    private static boolean isVisible(int character) {
        int type = Character.getType(character);
        return type != Character.CONTROL && type != Character.FORMAT && type != Character.SURROGATE;
    }
}
