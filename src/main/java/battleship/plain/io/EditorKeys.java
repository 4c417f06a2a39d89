package battleship.plain.io;

import battleship.terminal.input.Input;
import java.util.function.Supplier;
import org.jline.keymap.KeyMap;
import org.jline.utils.NonBlockingReader;

/** Decoded keys, spelt again as the characters that JLine's editor binds. Any other key never reaches it. */
final class EditorKeys extends NonBlockingReader {
    private final Supplier<String> source;
    private String pending = "";
    private int position;

    /** The source waits for the next key, and gives its {@link #spelling}. */
    EditorKeys(Supplier<String> source) {
        this.source = source;
    }

    static String spelling(Input.Key key) {
        return KeyMap.translate(
                switch (key) {
                    case UP -> "\\E[A";
                    case DOWN -> "\\E[B";
                    case RIGHT -> "\\E[C";
                    case LEFT -> "\\E[D";
                    case WORD_LEFT -> "\\Eb";
                    case WORD_RIGHT -> "\\Ef";
                    case HOME -> "^A";
                    case END -> "^E";
                    case ENTER -> "^M";
                    case TAB -> "^I";
                    case BACK_TAB -> "\\E[Z";
                    case BACKSPACE -> "^H";
                    case DELETE -> "\\E[3~";
                    case ERASE_LINE -> "^U";
                    case ERASE_WORD -> "^W";
                    case ERASE_TO_END -> "^K";
                    case YANK -> "^Y";
                    case UNDO -> "^_";
                    case SEARCH_HISTORY -> "^R";
                    case ESCAPE, PAGE_UP, PAGE_DOWN, HELP, OTHER -> "";
                });
    }

    @Override
    public int available() {
        return pending.length() - position;
    }

    /** A key comes whole, so a peek has nothing to wait for. */
    @Override
    protected int read(long timeout, boolean isPeek) {
        if (isPeek) {
            return available() > 0 ? pending.charAt(position) : READ_EXPIRED;
        }
        while (available() == 0) {
            pending = source.get();
            position = 0;
        }
        return pending.charAt(position++);
    }

    @Override
    public int readBuffered(char[] buffer, int offset, int length, long timeout) {
        buffer[offset] = (char) read(timeout, false);
        return 1;
    }
}
