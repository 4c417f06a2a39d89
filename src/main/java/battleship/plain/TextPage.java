package battleship.plain;

import battleship.text.TextLayout;
import battleship.theme.Ink;
import battleship.theme.Style;
import java.util.ArrayList;
import java.util.List;

/** The lines of one scene, as they are being put together. */
final class TextPage {
    private final Style style;
    private final int columns;
    private final int rows;
    private final List<String> lines = new ArrayList<>();

    TextPage(Style style, int columns, int rows) {
        this.style = style;
        this.columns = columns;
        this.rows = rows;
    }

    Style style() {
        return style;
    }

    /** The last column stays empty, since terminals disagree on what a full row does to the cursor. */
    int columns() {
        return columns - 1;
    }

    int rows() {
        return rows;
    }

    void say(String paragraph, Ink ink) {
        if (!paragraph.isEmpty()) {
            for (String line : hasEndlessWord(paragraph) ? List.of(paragraph) : TextLayout.wrap(paragraph, columns())) {
                lines.add(style.paint(line, ink));
            }
        }
    }

    /** A long path is left whole, so that it can be copied. */
    private boolean hasEndlessWord(String paragraph) {
        for (String word : paragraph.split(" ", -1)) {
            if (word.length() > columns()) {
                return true;
            }
        }
        return false;
    }

    void sayAll(List<String> paragraphs) {
        for (String paragraph : paragraphs) {
            say(paragraph, Ink.PLAIN);
        }
    }

    /** Lines that are painted already. */
    void draw(List<String> painted) {
        for (String line : painted) {
            lines.add(line.stripTrailing());
        }
    }

    /** A blank line, unless there is one already. */
    void gap() {
        if (lines.isEmpty() || !lines.get(lines.size() - 1).isEmpty()) {
            lines.add("");
        }
    }

    List<String> lines() {
        return lines;
    }
}
