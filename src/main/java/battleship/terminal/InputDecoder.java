package battleship.terminal;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jline.utils.NonBlockingReader;

/**
 * Turns a terminal's characters into inputs. It reads every escape sequence to its end, even an unknown one. JLine's
 * key map would pass the rest of an unknown sequence on as typed text.
 */
final class InputDecoder {
    interface Source {
        int END = NonBlockingReader.EOF;
        int NOTHING = NonBlockingReader.READ_EXPIRED;

        /** The next character, {@link #END}, or {@link #NOTHING} after that many milliseconds; 0 waits for ever. */
        int read(int millis);
    }

    private static final int ESC = 27;

    /** After Esc, these start a reply with free text in it: OSC, DCS, APC, PM and SOS. */
    private static final String STRING_STARTS = "]P_^X";

    private static final String PASTE_END = "\033[201~";

    /** Characters that arrive within this time were sent together, since nobody types that fast. */
    private static final int TOGETHER_MILLIS = 15;

    /** How long to wait after Esc for the rest of a sequence, which a slow connection may split. */
    private static final int ESCAPE_MILLIS = 150;

    /** Windows does not mark pastes. Two characters within this time start one, and a longer pause ends it. */
    private static final int PASTE_START_MILLIS = 3;

    private static final int PASTE_PAUSE_MILLIS = 50;
    private static final int SEQUENCE_MILLIS = 1000;
    private static final int MAX_SEQUENCE = 32;

    private final Source source;
    private final boolean windowsConsole;
    private final Deque<Integer> pushedBack = new ArrayDeque<>();
    private boolean afterCarriageReturn;
    private boolean afterEscape;
    private boolean ended;

    InputDecoder(Source source, boolean windowsConsole) {
        this.windowsConsole = windowsConsole;
        this.source = source;
    }

    boolean hasEnded() {
        return ended;
    }

    /** Waits for the next input. */
    Input next() {
        boolean tailMayFollow = afterEscape;
        afterEscape = false;
        if (tailMayFollow && peek(SEQUENCE_MILLIS) == '[') {
            read(0);
            return peek(TOGETHER_MILLIS) < 0 ? new Input.Text("[") : sequence('[');
        }
        int character = read(0);
        if (afterCarriageReturn && character == '\n') {
            character = read(0);
        }
        afterCarriageReturn = character == '\r';
        if (character < 0) {
            ended = true;
            return Input.Signal.END_OF_INPUT;
        }
        if (character == ESC) {
            return escape();
        }
        if (windowsConsole && isPastable(character) && isPastable(peek(PASTE_START_MILLIS))) {
            return unmarkedPaste(character);
        }
        return Character.isISOControl(character) ? KeyTable.control(character) : text((char) character);
    }

    private Input text(char first) {
        boolean pair = Character.isHighSurrogate(first) && Character.isLowSurrogate((char) peek(SEQUENCE_MILLIS));
        return new Input.Text(pair ? new String(new char[] {first, (char) read(0)}) : String.valueOf(first));
    }

    private int read(int millis) {
        return pushedBack.isEmpty() ? source.read(millis) : pushedBack.pop();
    }

    private int peek(int millis) {
        int character = read(millis);
        if (character != Source.NOTHING) {
            pushedBack.push(character);
        }
        return character;
    }

    private Input escape() {
        boolean together = peek(TOGETHER_MILLIS) >= 0;
        int next = peek(ESCAPE_MILLIS - TOGETHER_MILLIS);
        if (next == '[' || next == 'O') {
            return sequence(read(0));
        }
        // On Windows, JLine turns a letter typed with left Ctrl+Alt into Esc and any control character, even Ctrl-C.
        boolean ownKey = !windowsConsole && (next == ESC || KeyTable.control(next) instanceof Input.Signal);
        if (together && ownKey && next == ESC) {
            return doubleEscape();
        }
        if (together && !ownKey) {
            // Alt with a key is sent as Esc followed by that key.
            read(0);
            if (STRING_STARTS.indexOf(next) >= 0 && peek(ESCAPE_MILLIS) >= ' ') {
                skipString();
            }
            return Character.isHighSurrogate((char) next) && read(SEQUENCE_MILLIS) >= 0
                    ? Input.Key.OTHER
                    : KeyTable.key("\033" + (char) next);
        }
        afterEscape = true;
        return Input.Key.ESCAPE;
    }

    /** Drops a reply up to its end, which is Esc and a backslash, or any control character such as the bell. */
    private void skipString() {
        while (peek(SEQUENCE_MILLIS) >= 0 && !Character.isISOControl(peek(0))) {
            read(0);
        }
        if (pushedBack.contains(ESC)) {
            read(0);
            if (peek(SEQUENCE_MILLIS) == '\\') {
                read(0);
            } else {
                pushedBack.push(ESC);
            }
        }
    }

    /** Escape pressed twice, or Alt with an arrow as rxvt sends it. */
    private Input doubleEscape() {
        read(0);
        int next = peek(TOGETHER_MILLIS);
        if (next != '[' && next != 'O') {
            pushedBack.push(ESC);
            return Input.Key.ESCAPE;
        }
        Input input = sequence(read(0));
        return input instanceof Input.Key ? Input.Key.OTHER : input;
    }

    private Input sequence(int introducer) {
        StringBuilder read = new StringBuilder();
        int character = readPrintable();
        // The Linux console starts function keys with a second bracket. In rxvt, a dollar sign ends a shifted key.
        while ((character >= ' ' && character < '@' && character != '$') || (character == '[' && read.isEmpty())) {
            if (read.length() < MAX_SEQUENCE) {
                read.append((char) character);
            }
            character = readPrintable();
        }
        if (character < 0) {
            return Input.Key.OTHER;
        }
        String sequence = read.append((char) character).toString();
        return introducer == 'O' ? KeyTable.singleShift(sequence) : controlSequence(sequence);
    }

    /** A control character ends the sequence early, and is left to be read as a key of its own. */
    private int readPrintable() {
        return peek(SEQUENCE_MILLIS) < ' ' ? Source.NOTHING : read(0);
    }

    private Input controlSequence(String sequence) {
        if (sequence.startsWith("<")) {
            return MouseReports.sgr(sequence);
        }
        return switch (sequence) {
            case "M" -> MouseReports.of(readPrintable() - ' ', readPrintable() - ' ', readPrintable() - ' ');
            case "200~" -> bracketedPaste();
            case "I" -> Input.Focus.GAINED;
            case "O" -> Input.Focus.LOST;
            case "0n" -> Input.Signal.STATUS_REPORT;
            default -> KeyTable.key("\033[" + sequence);
        };
    }

    private Input bracketedPaste() {
        StringBuilder text = new StringBuilder();
        int matched = 0;
        while (matched < PASTE_END.length() && peek(SEQUENCE_MILLIS) >= 0) {
            int character = read(0);
            matched = character == PASTE_END.charAt(matched) ? matched + 1 : character == ESC ? 1 : 0;
            if (matched == 0) {
                addPasted(text, character);
            }
        }
        return new Input.Text(text.toString());
    }

    private Input unmarkedPaste(int first) {
        StringBuilder text = new StringBuilder();
        addPasted(text, first);
        while (isPastable(peek(PASTE_PAUSE_MILLIS))) {
            addPasted(text, read(0));
        }
        return new Input.Text(text.toString());
    }

    private static boolean isPastable(int character) {
        return character == '\r'
                || character == '\n'
                || character == '\t'
                || (character >= 0 && !Character.isISOControl(character));
    }

    /**
     * Line ends become spaces, so a paste cannot submit an answer. One character beyond the limit is kept, so that the
     * line is later refused as too long.
     */
    private static void addPasted(StringBuilder text, int character) {
        if (text.length() <= Input.MAX_LINE) {
            text.append(Character.isISOControl(character) ? ' ' : (char) character);
        }
    }
}
