package battleship.record.format;

import battleship.game.Coordinate;
import battleship.game.Keyword;
import battleship.game.Refusal;
import battleship.game.Side;
import java.util.Locale;
import java.util.Optional;

/** One line of a text, taken word by word. Whatever is not what its reader asks for is a malformed line. */
public final class Line {
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final char ZERO_WIDTH_SPACE = '\u200B';
    private static final int MAX_DIGITS = 9;

    private final int number;
    private final String text;
    private final int start;
    private final int end;
    private int position;

    Line(int number, String text, int start, int end) {
        this.number = number;
        this.text = text;
        this.start = start;
        this.position = start;
        this.end = end;
    }

    /** Whether a word is left before the end of the line, or before its comment. */
    boolean hasWord() {
        while (position < end && isSpace(text.charAt(position))) {
            position++;
        }
        return position < end && text.charAt(position) != '#';
    }

    /** The next word, in lower case. */
    String word() throws UnreadableFile {
        require(hasWord());
        int start = position;
        while (position < end && !isSpace(text.charAt(position)) && text.charAt(position) != '#') {
            position++;
        }
        return text.substring(start, position).toLowerCase(Locale.ROOT);
    }

    /** All that is left, comment included, as written but for its spaces, which become plain ones. */
    String rest() {
        StringBuilder rest = new StringBuilder();
        for (; position < end; position++) {
            rest.append(isSpace(text.charAt(position)) ? ' ' : text.charAt(position));
        }
        return rest.toString();
    }

    /** The whole line, as written. */
    String text() {
        return text.substring(start, end);
    }

    /** The comment ahead, with the spaces before it, or nothing. After a name only a lone {@code #} starts one. */
    String comment(boolean afterName) {
        int mark = position;
        while (mark < end && !(text.charAt(mark) == '#' && (!afterName || standsAlone(mark)))) {
            mark++;
        }
        if (mark == end) {
            return "";
        }
        while (mark > start && isSpace(text.charAt(mark - 1))) {
            mark--;
        }
        return text.substring(mark, end);
    }

    private boolean standsAlone(int index) {
        return (index == position || isSpace(text.charAt(index - 1)))
                && (index + 1 == end || isSpace(text.charAt(index + 1)));
    }

    <K extends Keyword> K keyword(K[] constants) throws UnreadableFile {
        return keyword(constants, word());
    }

    <K extends Keyword> K keyword(K[] constants, String word) throws UnreadableFile {
        Optional<K> constant = Keyword.find(constants, word);
        require(constant.isPresent());
        return constant.get();
    }

    Side side() throws UnreadableFile {
        int side = count(word());
        require(side == 1 || side == 2);
        return side == 1 ? Side.ONE : Side.TWO;
    }

    Coordinate cell() throws UnreadableFile {
        String word = word();
        char column = word.charAt(0);
        require(column >= 'a' && column <= 'z');
        return new Coordinate(column - 'a', count(word.substring(1)) - 1);
    }

    int count(String digits) throws UnreadableFile {
        require(!digits.isEmpty() && digits.length() <= MAX_DIGITS);
        int count = 0;
        for (int i = 0; i < digits.length(); i++) {
            char digit = digits.charAt(i);
            require(digit >= '0' && digit <= '9');
            count = count * 10 + digit - '0';
        }
        return count;
    }

    void requireEnd() throws UnreadableFile {
        require(!hasWord());
    }

    void require(boolean wellFormed) throws UnreadableFile {
        if (!wellFormed) {
            throw refused(Fault.Plain.MALFORMED_LINE);
        }
    }

    void requireLegal(Optional<Refusal> refusal) throws UnreadableFile {
        if (refusal.isPresent()) {
            throw refused(new Fault.Illegal(refusal.get()));
        }
    }

    UnreadableFile refused(Fault fault) {
        return new UnreadableFile(number, fault);
    }

    private static boolean isSpace(char character) {
        if (character < 0x80) {
            return character <= ' ' && Character.isWhitespace(character);
        }
        return Character.isSpaceChar(character) || character == BYTE_ORDER_MARK || character == ZERO_WIDTH_SPACE;
    }
}
