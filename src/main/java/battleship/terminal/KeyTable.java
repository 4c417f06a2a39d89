package battleship.terminal;

import java.util.HashMap;
import java.util.Map;

/** What each control character and escape sequence means. */
final class KeyTable {
    /** The keypad in application mode sends these after {@code ESC O}. */
    private static final String KEYPAD_CODES = "jklmnopqrstuvwxyX";

    private static final String KEYPAD_TEXT = "*+,-./0123456789=";

    private static final Map<String, Input> KEYS = new HashMap<>();

    static {
        for (Input.Key key : Input.Key.values()) {
            key.spellings().forEach(spelling -> KEYS.put(spelling, key));
        }
    }

    private KeyTable() {}

    static Input control(int character) {
        return switch (character + '@') {
            case 'C' -> Input.Signal.INTERRUPT;
            case 'D' -> Input.Signal.CONTROL_D;
            case 'L' -> Input.Signal.REDRAW;
            case 'Z' -> Input.Signal.SUSPEND;
            default -> key(String.valueOf((char) character));
        };
    }

    /** The meaning of a sequence that starts with {@code ESC O}, given without that prefix. */
    static Input singleShift(String sequence) {
        int keypad = sequence.length() == 1 ? KEYPAD_CODES.indexOf(sequence) : -1;
        if (keypad >= 0) {
            return new Input.Text(KEYPAD_TEXT.substring(keypad, keypad + 1));
        }
        return sequence.equals("M") ? Input.Key.ENTER : key("\033[" + sequence);
    }

    static Input key(String spelling) {
        return KEYS.getOrDefault(spelling, Input.Key.OTHER);
    }
}
