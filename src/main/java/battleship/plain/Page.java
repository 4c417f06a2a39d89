package battleship.plain;

import battleship.terminal.Ink;
import battleship.terminal.Style;
import battleship.text.Typeset;
import java.util.ArrayList;
import java.util.List;

/** The lines of one scene, as they are being put together. */
final class Page {
    private final Style style;
    private final int columns;
    private final List<String> lines = new ArrayList<>();

    Page(Style style, int columns) {
        this.style = style;
        this.columns = columns;
    }

    Style style() {
        return style;
    }

    int columns() {
        return columns;
    }

    void say(String paragraph, Ink ink) {
        if (!paragraph.isEmpty()) {
            for (String line : Typeset.wrap(paragraph, columns - 1)) {
                lines.add(style.paint(line, ink));
            }
        }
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
