package battleship.game;

/** Whoever sits on a side. A name is empty when none was given, and always one short line that is safe to print. */
public sealed interface Player {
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

    /** The text cut to a name's length, with single spaces and nothing that could drive a terminal or end a line. */
    static String printable(String text) {
        return printable(text, MAX_NAME_LENGTH);
    }

    static String printable(String text, int maxLength) {
        StringBuilder clean = new StringBuilder();
        int length = 0;
        for (int i = 0; i < text.length() && length < maxLength; i = text.offsetByCodePoints(i, 1)) {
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
