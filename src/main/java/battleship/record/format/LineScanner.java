package battleship.record.format;

import org.jspecify.annotations.Nullable;

/** Walks through the lines of a text, passing over blank ones and comments. */
public final class LineScanner {
    private final String text;
    private int position;
    private int number;

    public LineScanner(String text) {
        this.text = text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** The number of the line in which the text ends. */
    static int numberOfLast(String text) {
        LineScanner lines = new LineScanner(text);
        while (lines.hasMore()) {
            lines.advance();
        }
        return lines.number;
    }

    /** The next line that says something, if there is one. */
    @Nullable
    public Line next() {
        while (hasMore()) {
            Line line = advance();
            if (line.hasWord()) {
                return line;
            }
        }
        return null;
    }

    boolean hasMore() {
        return position <= text.length();
    }

    /** The next line, even if it says nothing. */
    Line advance() {
        int start = position;
        int newline = text.indexOf('\n', start);
        int end = newline < 0 ? text.length() : newline;
        position = end + 1;
        return new Line(++number, text, start, end);
    }
}
