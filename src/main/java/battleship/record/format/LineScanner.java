package battleship.record.format;

import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Walks through the lines of a text. */
final class LineScanner {
    private final Iterator<String> lines;
    private int number;

    LineScanner(String text) {
        this.lines = text.lines().iterator();
    }

    /** The next line that is neither blank nor a comment, if there is one. */
    @Nullable
    Line next() {
        Line line = nextOfAnyKind();
        while (line != null && !line.hasWord()) {
            line = nextOfAnyKind();
        }
        return line;
    }

    @Nullable
    Line nextOfAnyKind() {
        return lines.hasNext() ? new Line(++number, lines.next()) : null;
    }
}
