package battleship.terminal.input;

/** What each control character and escape sequence means. The editing keys are those of a shell. */
final class KeyTable {
    private static final int DELETE = 127;

    /** The keypad in application mode sends these after {@code ESC O}. */
    private static final String KEYPAD_CODES = "jklmnopqrstuvwxyX";

    private static final String KEYPAD_TEXT = "*+,-./0123456789=";

    private KeyTable() {}

    static Input control(int character) {
        return switch (character == DELETE ? 'H' : character + '@') {
            case 'M', 'J' -> Input.Key.ENTER;
            case 'I' -> Input.Key.TAB;
            case 'H' -> Input.Key.BACKSPACE;
            case 'C' -> Input.Signal.INTERRUPT;
            case 'D' -> Input.Signal.END_OF_INPUT;
            case 'L' -> Input.Signal.REDRAW;
            case 'Z' -> Input.Signal.SUSPEND;
            case 'A' -> Input.Key.HOME;
            case 'E' -> Input.Key.END;
            case 'B' -> Input.Key.LEFT;
            case 'F' -> Input.Key.RIGHT;
            case 'P' -> Input.Key.UP;
            case 'N' -> Input.Key.DOWN;
            case 'U' -> Input.Key.ERASE_LINE;
            case 'W' -> Input.Key.ERASE_WORD;
            case 'K' -> Input.Key.ERASE_TO_END;
            case 'Y' -> Input.Key.YANK;
            case '_' -> Input.Key.UNDO;
            case 'R' -> Input.Key.SEARCH_HISTORY;
            default -> Input.Key.OTHER;
        };
    }

    /** A character after ESC, which is how Alt is sent, and Shift-Tab on the Linux console. */
    static Input alt(int character) {
        return switch (character) {
            case '\t' -> Input.Key.BACK_TAB;
            case 'b' -> Input.Key.WORD_LEFT;
            case 'f' -> Input.Key.WORD_RIGHT;
            case '\b', DELETE -> Input.Key.ERASE_WORD;
            default -> Input.Key.OTHER;
        };
    }

    /** What follows {@code ESC O}. */
    static Input singleShift(String sequence) {
        int keypad = sequence.length() == 1 ? KEYPAD_CODES.indexOf(sequence) : -1;
        if (keypad >= 0) {
            return new Input.Text(KEYPAD_TEXT.substring(keypad, keypad + 1));
        }
        return sequence.equals("M") ? Input.Key.ENTER : controlSequence(sequence);
    }

    /** What follows {@code ESC [}. */
    static Input controlSequence(String sequence) {
        return switch (sequence) {
            case "A" -> Input.Key.UP;
            case "B" -> Input.Key.DOWN;
            case "C" -> Input.Key.RIGHT;
            case "D" -> Input.Key.LEFT;
            case "1;5C", "1;3C" -> Input.Key.WORD_RIGHT;
            case "1;5D", "1;3D" -> Input.Key.WORD_LEFT;
            case "H", "1~", "7~" -> Input.Key.HOME;
            case "F", "4~", "8~" -> Input.Key.END;
            case "3~" -> Input.Key.DELETE;
            case "5~" -> Input.Key.PAGE_UP;
            case "6~" -> Input.Key.PAGE_DOWN;
            case "Z" -> Input.Key.BACK_TAB;
            case "P", "11~", "[A" -> Input.Key.HELP;
            default -> Input.Key.OTHER;
        };
    }
}
