package battleship.record.format;

import battleship.game.Coordinate;
import battleship.game.Keyword;
import battleship.game.Pair;
import battleship.game.Refusal;
import battleship.game.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A cursor over one line of a file, read word by word. A missing or unexpected word makes the line malformed. */
final class Line {
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final char ZERO_WIDTH_SPACE = '\u200B';
    private static final int MAX_DIGITS = 9;

    /** Matches just before a word that needs escaping: a lone {@code #}, with or without backslashes before it. */
    private static final String BEFORE_ESCAPED_WORD = "(?<![^ ])(?=\\\\*#(?![^ ]))";

    private static final Pattern ESCAPE = Pattern.compile(BEFORE_ESCAPED_WORD + ".");

    private final int number;
    private final String text;
    private int position;

    Line(int number, String text) {
        this.number = number;
        this.text = text;
    }

    /** The stream is lazy, because a list of many short lines would take far more memory than the text. */
    static Stream<Line> allIn(String text) {
        AtomicInteger number = new AtomicInteger();
        return text.lines().map(line -> new Line(number.incrementAndGet(), line));
    }

    /** A lone {@code #} would start a comment, so in free text it is written with a backslash before it. */
    static String escape(String text) {
        return text.replaceAll(BEFORE_ESCAPED_WORD, Matcher.quoteReplacement("\\"));
    }

    static String unescape(String written) {
        return ESCAPE.matcher(written).replaceAll("");
    }

    /** Whether a word is left before the end of the line, or before its comment. */
    boolean hasWord() {
        while (position < text.length() && isSpace(text.charAt(position))) {
            position++;
        }
        return position < text.length() && text.charAt(position) != '#';
    }

    /** The next word, in lower case. */
    String word() throws UnreadableFile {
        require(hasWord());
        int start = position;
        while (position < text.length() && !isSpace(text.charAt(position)) && text.charAt(position) != '#') {
            position++;
        }
        return text.substring(start, position).toLowerCase(Locale.ROOT);
    }

    /** The words that are left. */
    List<String> words() throws UnreadableFile {
        List<String> words = new ArrayList<>();
        while (hasWord()) {
            words.add(word());
        }
        return words;
    }

    /** The whole line, as written. */
    String text() {
        return text;
    }

    /** The rest of the line up to its comment, as written, except that every kind of space becomes a plain one. */
    String freeText() {
        StringBuilder free = new StringBuilder();
        for (int end = commentStart(true); position < end; position++) {
            free.append(isSpace(text.charAt(position)) ? ' ' : text.charAt(position));
        }
        return free.toString();
    }

    /** The line's comment with the spaces before it, or an empty string if it has none. */
    String comment(boolean afterFreeText) {
        int start = commentStart(afterFreeText);
        return start == text.length()
                ? ""
                : text.substring(text.substring(0, start).stripTrailing().length());
    }

    /** A name may contain {@code #}, so in free text only a {@code #} that stands alone starts a comment. */
    private int commentStart(boolean afterFreeText) {
        int mark = text.indexOf('#', position);
        while (mark >= 0 && afterFreeText && !standsAlone(mark)) {
            mark = text.indexOf('#', mark + 1);
        }
        return mark < 0 ? text.length() : mark;
    }

    private boolean standsAlone(int index) {
        return (index == position || isSpace(text.charAt(index - 1)))
                && (index + 1 == text.length() || isSpace(text.charAt(index + 1)));
    }

    <K extends Keyword> K keyword(K[] constants) throws UnreadableFile {
        return require(Keyword.find(constants, word()));
    }

    /** Reads one of two words, and tells whether it is the first. */
    boolean either(String first, String second) throws UnreadableFile {
        String word = word();
        require(word.equals(first) || word.equals(second));
        return word.equals(first);
    }

    Side side() throws UnreadableFile {
        int side = count();
        require(side == 1 || side == 2);
        return side == 1 ? Side.ONE : Side.TWO;
    }

    Coordinate cell() throws UnreadableFile {
        String word = word();
        char column = word.charAt(0);
        require(column >= 'a' && column <= 'z');
        return new Coordinate(column - 'a', parseCount(word.substring(1)) - 1);
    }

    int count() throws UnreadableFile {
        return parseCount(word());
    }

    Pair<Integer> countForEachSide() throws UnreadableFile {
        return new Pair<>(count(), count());
    }

    private int parseCount(String digits) throws UnreadableFile {
        require(!digits.isEmpty() && digits.length() <= MAX_DIGITS);
        for (int i = 0; i < digits.length(); i++) {
            require(digits.charAt(i) >= '0' && digits.charAt(i) <= '9');
        }
        return Integer.parseInt(digits);
    }

    void requireEnd() throws UnreadableFile {
        require(!hasWord());
    }

    <T> T require(Optional<T> parsed) throws UnreadableFile {
        require(parsed.isPresent());
        return parsed.get();
    }

    void require(boolean wellFormed) throws UnreadableFile {
        if (!wellFormed) {
            throw refused(Fault.Plain.MALFORMED_LINE);
        }
    }

    void requireLegal(Optional<Refusal> refusal) throws UnreadableFile {
        if (refusal.isPresent()) {
            throw refused(Fault.illegal(refusal.get()));
        }
    }

    UnreadableFile refused(Fault fault) {
        return new UnreadableFile(number, fault);
    }

    private static boolean isSpace(char character) {
        if (character >= ' ' && character <= '~') {
            return character == ' ';
        }
        return Character.isWhitespace(character)
                || Character.isSpaceChar(character)
                || character == BYTE_ORDER_MARK
                || character == ZERO_WIDTH_SPACE;
    }
}
