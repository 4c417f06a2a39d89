package battleship.terminal.input;

/**
 * Turns a terminal's characters into events. It reads each escape sequence to its end, known or not, where a key map
 * would let the tail of an unknown one through as text.
 */
public final class InputDecoder {
    /** Characters, with room below zero for signals. */
    interface Source {
        int NOTHING = -1;

        /** The next character, or {@link #NOTHING} after that many milliseconds; 0 waits for ever. */
        int read(int millis);

        static int encode(Input.Signal signal) {
            return NOTHING - 1 - signal.ordinal();
        }
    }

    private static final int ESC = 27;
    private static final int ESCAPE_MILLIS = 50;
    private static final int SEQUENCE_MILLIS = 1000;
    private static final int MAX_SEQUENCE = 32;

    private final Source source;
    private int pushedBack = Source.NOTHING;
    private boolean afterCarriageReturn;

    public InputDecoder(Source source) {
        this.source = source;
    }

    public Input next(int millis) {
        int character = read(millis);
        boolean secondHalfOfLineEnd = afterCarriageReturn && character == '\n';
        afterCarriageReturn = character == '\r';
        if (character < 0) {
            return character == Source.NOTHING
                    ? Input.Signal.TIME_OUT
                    : Input.Signal.values()[Source.NOTHING - 1 - character];
        }
        return switch (character) {
            case '\r', '\n' -> secondHalfOfLineEnd ? Input.Key.OTHER : Input.Key.ENTER;
            case '\t' -> Input.Key.TAB;
            case '\b', 127 -> Input.Key.BACKSPACE;
            case 'U' - '@', 'W' - '@' -> Input.Key.ERASE_LINE;
            case 'C' - '@' -> Input.Signal.INTERRUPT;
            case 'D' - '@' -> Input.Signal.END_OF_INPUT;
            case 'L' - '@' -> Input.Signal.REDRAW;
            case 'Z' - '@' -> Input.Signal.SUSPEND;
            case ESC -> escape();
            default ->
                Character.isISOControl(character) ? Input.Key.OTHER : new Input.Text(String.valueOf((char) character));
        };
    }

    private int read(int millis) {
        int character = pushedBack == Source.NOTHING ? source.read(millis) : pushedBack;
        pushedBack = Source.NOTHING;
        return character;
    }

    /** Reads inside a sequence, where a signal has to wait its turn. */
    private int readOn() {
        int character = read(SEQUENCE_MILLIS);
        if (character < 0) {
            pushedBack = character;
        }
        return character;
    }

    private Input escape() {
        int introducer = read(ESCAPE_MILLIS);
        if (introducer != '[' && introducer != 'O') {
            pushedBack = introducer;
            return Input.Key.ESCAPE;
        }
        StringBuilder sequence = new StringBuilder();
        int character = readOn();
        // The Linux console starts its function keys with a second bracket.
        while ((character >= ' ' && character < '@') || (character == '[' && sequence.isEmpty())) {
            if (sequence.length() < MAX_SEQUENCE) {
                sequence.append((char) character);
            }
            character = readOn();
        }
        if (character < ' ') {
            pushedBack = character;
            return Input.Key.OTHER;
        }
        return interpret(sequence.append((char) character).toString(), introducer == '[');
    }

    private Input interpret(String sequence, boolean bracket) {
        if (sequence.startsWith("<")) {
            return modernMouse(sequence);
        }
        return switch (sequence) {
            case "A" -> Input.Key.UP;
            case "B" -> Input.Key.DOWN;
            case "C" -> Input.Key.RIGHT;
            case "D" -> Input.Key.LEFT;
            case "H", "1~", "7~" -> Input.Key.HOME;
            case "F", "4~", "8~" -> Input.Key.END;
            case "5~" -> Input.Key.PAGE_UP;
            case "6~" -> Input.Key.PAGE_DOWN;
            case "Z" -> Input.Key.BACK_TAB;
            case "P", "11~", "[A" -> Input.Key.HELP;
            case "M" -> bracket ? mouse(readOn() - ' ', readOn() - ' ', readOn() - ' ') : Input.Key.ENTER;
            case "200~" -> paste();
            default -> Input.Key.OTHER;
        };
    }

    private static Input modernMouse(String sequence) {
        String[] numbers = sequence.substring(1, sequence.length() - 1).split(";", -1);
        try {
            return numbers.length == 3 && sequence.endsWith("M")
                    ? mouse(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]), Integer.parseInt(numbers[2]))
                    : Input.Key.OTHER;
        } catch (NumberFormatException e) {
            return Input.Key.OTHER;
        }
    }

    private static Input mouse(int code, int column, int row) {
        int withoutModifiers = code & ~0b11100;
        Input.Mouse.Action action = switch (withoutModifiers) {
            case 0 -> Input.Mouse.Action.CLICK;
            // JLine reports the right button of a Windows console as the middle one.
            case 1, 2 -> Input.Mouse.Action.RIGHT_CLICK;
            case 32, 35 -> Input.Mouse.Action.MOVE;
            case 64 -> Input.Mouse.Action.WHEEL_UP;
            case 65 -> Input.Mouse.Action.WHEEL_DOWN;
            default -> null;
        };
        return action == null ? Input.Key.OTHER : new Input.Mouse(action, column - 1, row - 1);
    }

    private Input paste() {
        Paste paste = new Paste(Input.MAX_LINE);
        while (!paste.isOver()) {
            int character = readOn();
            if (character < 0) {
                break;
            }
            paste.add(character);
        }
        return new Input.Text(paste.text());
    }
}
