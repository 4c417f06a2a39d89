package battleship.screen;

import battleship.terminal.Paste;
import battleship.text.Answers;

/**
 * Turns a terminal's characters into events. It reads each escape sequence to its end, known or not, where a key map
 * would let the tail of an unknown one through as text.
 */
final class Decoder {
    /** Characters, with room below zero for signals. */
    interface Source {
        int NOTHING = -1;

        /** The next character, or {@link #NOTHING} after that many milliseconds; 0 waits for ever. */
        int read(int millis);

        static int encode(Event.Signal signal) {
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

    Decoder(Source source) {
        this.source = source;
    }

    Event next(int millis) {
        int character = read(millis);
        boolean secondHalfOfLineEnd = afterCarriageReturn && character == '\n';
        afterCarriageReturn = character == '\r';
        if (character < 0) {
            return character == Source.NOTHING
                    ? Event.Signal.TIME_OUT
                    : Event.Signal.values()[Source.NOTHING - 1 - character];
        }
        return switch (character) {
            case '\r', '\n' -> secondHalfOfLineEnd ? Event.Key.OTHER : Event.Key.ENTER;
            case '\t' -> Event.Key.TAB;
            case '\b', 127 -> Event.Key.BACKSPACE;
            case 'U' - '@', 'W' - '@' -> Event.Key.ERASE_LINE;
            case 'C' - '@' -> Event.Signal.INTERRUPT;
            case 'D' - '@' -> Event.Signal.END_OF_INPUT;
            case 'L' - '@' -> Event.Signal.REDRAW;
            case 'Z' - '@' -> Event.Signal.SUSPEND;
            case ESC -> escape();
            default ->
                Character.isISOControl(character) ? Event.Key.OTHER : new Event.Text(String.valueOf((char) character));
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

    private Event escape() {
        int introducer = read(ESCAPE_MILLIS);
        if (introducer != '[' && introducer != 'O') {
            pushedBack = introducer;
            return Event.Key.ESCAPE;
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
            return Event.Key.OTHER;
        }
        return interpret(sequence.append((char) character).toString(), introducer == '[');
    }

    private Event interpret(String sequence, boolean bracket) {
        if (sequence.startsWith("<")) {
            return modernMouse(sequence);
        }
        return switch (sequence) {
            case "A" -> Event.Key.UP;
            case "B" -> Event.Key.DOWN;
            case "C" -> Event.Key.RIGHT;
            case "D" -> Event.Key.LEFT;
            case "H", "1~", "7~" -> Event.Key.HOME;
            case "F", "4~", "8~" -> Event.Key.END;
            case "5~" -> Event.Key.PAGE_UP;
            case "6~" -> Event.Key.PAGE_DOWN;
            case "Z" -> Event.Key.BACK_TAB;
            case "P", "11~", "[A" -> Event.Key.HELP;
            case "M" -> bracket ? mouse(readOn() - ' ', readOn() - ' ', readOn() - ' ') : Event.Key.ENTER;
            case "200~" -> paste();
            default -> Event.Key.OTHER;
        };
    }

    private static Event modernMouse(String sequence) {
        String[] numbers = sequence.substring(1, sequence.length() - 1).split(";", -1);
        try {
            return numbers.length == 3 && sequence.endsWith("M")
                    ? mouse(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]), Integer.parseInt(numbers[2]))
                    : Event.Key.OTHER;
        } catch (NumberFormatException e) {
            return Event.Key.OTHER;
        }
    }

    private static Event mouse(int code, int column, int row) {
        int withoutModifiers = code & ~0b11100;
        Event.Mouse.Action action = switch (withoutModifiers) {
            case 0 -> Event.Mouse.Action.CLICK;
            // JLine reports the right button of a Windows console as the middle one.
            case 1, 2 -> Event.Mouse.Action.RIGHT_CLICK;
            case 32, 35 -> Event.Mouse.Action.MOVE;
            case 64 -> Event.Mouse.Action.WHEEL_UP;
            case 65 -> Event.Mouse.Action.WHEEL_DOWN;
            default -> null;
        };
        return action == null ? Event.Key.OTHER : new Event.Mouse(action, column - 1, row - 1);
    }

    private Event paste() {
        Paste paste = new Paste(Answers.MAX_LINE);
        while (!paste.isOver()) {
            int character = readOn();
            if (character < 0) {
                break;
            }
            paste.add(character);
        }
        return new Event.Text(paste.text());
    }
}
