package battleship.plain;

import battleship.terminal.Input;
import java.nio.CharBuffer;
import java.util.function.Supplier;
import org.jline.utils.NonBlockingReader;

/** Feeds JLine's editor with keys that the game has already decoded, by turning them back into characters. */
final class EditorKeys extends NonBlockingReader {
    private final Supplier<String> source;
    private CharBuffer pending = CharBuffer.allocate(0);

    /** The source blocks until a key is pressed, and returns that key's characters. */
    EditorKeys(Supplier<String> source) {
        this.source = source;
    }

    static String spelling(Input.Key key) {
        return switch (key) {
            case PAGE_UP, PAGE_DOWN, HELP -> "";
            default -> key.spellings().get(0);
        };
    }

    @Override
    public int available() {
        return pending.remaining();
    }

    /** All the characters of a key arrive together, so a peek never has to wait. */
    @Override
    protected int read(long timeout, boolean isPeek) {
        if (isPeek) {
            return available() > 0 ? pending.charAt(0) : READ_EXPIRED;
        }
        while (available() == 0) {
            pending = CharBuffer.wrap(source.get());
        }
        return pending.get();
    }

    @Override
    public int readBuffered(char[] buffer, int offset, int length, long timeout) {
        buffer[offset] = (char) read(timeout, false);
        return 1;
    }
}
