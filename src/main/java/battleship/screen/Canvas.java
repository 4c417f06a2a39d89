package battleship.screen;

import battleship.text.TextLayout;
import battleship.theme.Ink;
import java.util.Arrays;

/** A window's worth of characters and their inks. Whatever falls outside is dropped. */
final class Canvas {
    /** Stands in the second column of a wide character. */
    static final String COVERED = "";

    private final int width;
    private final int height;
    private final String[] glyphs;
    private final Ink[] inks;

    Canvas(int width, int height) {
        this.width = width;
        this.height = height;
        this.glyphs = new String[width * height];
        this.inks = new Ink[width * height];
        Arrays.fill(glyphs, " ");
        Arrays.fill(inks, Ink.PLAIN);
    }

    Area area() {
        return new Area(0, 0, width, height);
    }

    String glyph(int x, int y) {
        return glyphs[y * width + x];
    }

    Ink ink(int x, int y) {
        return inks[y * width + x];
    }

    /** Returns the column after the text. */
    int write(int x, int y, String text, Ink ink) {
        int column = x;
        int from = 0;
        while (from < text.length()) {
            int columns = Math.max(1, TextLayout.width(text.codePointAt(from)));
            int to = text.offsetByCodePoints(from, 1);
            while (to < text.length() && TextLayout.width(text.codePointAt(to)) == 0) {
                to = text.offsetByCodePoints(to, 1);
            }
            put(column, y, text.substring(from, to), columns, ink);
            column += columns;
            from = to;
        }
        return column;
    }

    /** Writes on an area's first row, shortened to its width. */
    void write(Area area, String text, Ink ink) {
        if (area.height() > 0) {
            write(area.x(), area.y(), TextLayout.fit(text, area.width()), ink);
        }
    }

    void centre(Area area, String text, Ink ink) {
        write(area.top(1).centre(TextLayout.width(text), 1), text, ink);
    }

    void fill(Area area, String glyph, Ink ink) {
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                put(x, y, glyph, 1, ink);
            }
        }
    }

    /** Draws an empty box with a title, and returns its inside. */
    Area box(Area area, String title, boolean prominent) {
        String parts = prominent ? "╔═╗║╚╝" : "╭─╮│╰╯";
        Ink ink = prominent ? Ink.ACCENT : Ink.FAINT;
        String line = parts.substring(1, 2).repeat(Math.max(0, area.width() - 2));
        fill(area, parts.substring(3, 4), ink);
        fill(area.inset(1, 1), " ", Ink.PLAIN);
        write(area.x(), area.y(), parts.charAt(0) + line + parts.charAt(2), ink);
        write(area.x(), area.bottom() - 1, parts.charAt(4) + line + parts.charAt(5), ink);
        if (!title.isEmpty()) {
            String label = " " + TextLayout.fit(title, area.width() - 4) + " ";
            write(area.x() + 1, area.y(), label, prominent ? Ink.ACCENT : Ink.PLAIN);
        }
        return area.inset(1, 1);
    }

    private void put(int x, int y, String glyph, int columns, Ink ink) {
        if (x < 0 || x + columns > width || y < 0 || y >= height) {
            return;
        }
        int index = y * width + x;
        // Half of a wide character cannot stay behind.
        if (glyphs[index].isEmpty()) {
            glyphs[index - 1] = " ";
        }
        if (x + columns < width && glyphs[index + columns].isEmpty()) {
            glyphs[index + columns] = " ";
        }
        for (int i = 0; i < columns; i++) {
            glyphs[index + i] = i == 0 ? glyph : COVERED;
            inks[index + i] = ink;
        }
    }
}
