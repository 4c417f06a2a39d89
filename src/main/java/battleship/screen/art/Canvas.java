package battleship.screen.art;

import battleship.game.Characters;
import battleship.text.TerminalText;
import battleship.theme.Ink;
import battleship.theme.Palette;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A grid of characters and their inks, as large as the window. A character can also show two square pixels, one above
 * the other, so there are twice as many pixel rows as character rows. Drawing outside the canvas is ignored.
 */
public final class Canvas {
    /** The content of the second column of a wide character. */
    private static final String COVERED = "";

    private static final String LOWER_HALF = "▄";

    private final Area area;
    private final Area clip;
    private final String[] glyphs;

    private final Ink[] inks;

    public Canvas(int width, int height) {
        this.area = new Area(0, 0, width, height);
        this.clip = area;
        this.glyphs = new String[width * height];
        this.inks = new Ink[width * height];

        Arrays.fill(glyphs, " ");
        Arrays.fill(inks, Ink.PLAIN);
    }

    private Canvas(Canvas whole, Area clip) {
        this.area = whole.area;
        this.clip = clip;
        this.glyphs = whole.glyphs;
        this.inks = whole.inks;
    }

    /** A view of this canvas that ignores any drawing outside the given part. */
    public Canvas clippedTo(Area part) {
        return new Canvas(this, part);
    }

    public Area area() {
        return area;
    }

    public String glyph(int x, int y) {
        return glyphs[index(x, y)];
    }

    public Ink ink(int x, int y) {
        return inks[index(x, y)];
    }

    boolean isSameAt(int x, int y, Canvas other) {
        return ink(x, y).equals(other.ink(x, y)) && glyph(x, y).equals(other.glyph(x, y));
    }

    /** Writes the text, and returns the column after it. */
    public int write(int x, int y, String text, Ink ink) {
        int column = x;
        for (String character : Characters.of(text)) {
            int columns = Math.max(1, TerminalText.width(character));
            put(column, y, character, Math.min(2, columns), ink);
            // Some terminals draw each part of a joined emoji separately, so the extra columns are left blank.
            fill(new Area(column + 2, y, columns - 2, 1), " ", ink);
            column += columns;
        }
        return column;
    }

    /** Writes on an area's first row, shortened to its width, and returns the rest of the area. */
    public Area write(Area room, String text, Ink ink) {
        return room.height() == 0
                ? room
                : room.after(write(room.x(), room.y(), TerminalText.fit(text, room.width()), ink) - room.x());
    }

    public void centre(Area room, String text, Ink ink) {
        write(room.top(1).centre(TerminalText.width(text), 1), text, ink);
    }

    public void fill(Area part, String glyph, Ink ink) {
        for (int y = part.y(); y < part.bottom(); y++) {
            for (int x = part.x(); x < part.right(); x++) {
                put(x, y, glyph, 1, ink);
            }
        }
    }

    /** Sets one pixel. The other pixel of the same character keeps its colour; any text there is erased. */
    public void pixel(int x, int pixelRow, int colour) {
        int y = pixelRow >> 1;
        if (colour == Palette.NONE || !isDrawable(x, y)) {
            return;
        }
        Ink ink = ink(x, y);
        int upper = pixelRow % 2 == 0 ? colour : ink.background();
        int lower = pixelRow % 2 == 1 ? colour : glyph(x, y).equals(LOWER_HALF) ? ink.foreground() : ink.background();
        put(x, y, upper == lower ? " " : LOWER_HALF, 1, Ink.PLAIN.in(lower, upper));
    }

    /** Fades a part towards the backdrop, to stand behind a dialog. */
    public void dim(Area part) {
        for (int y = part.y(); y < part.bottom(); y++) {
            for (int index = index(part.x(), y); index < index(part.right(), y); index++) {
                Ink ink = inks[index];
                if (ink.background() != Palette.BACKDROP || !glyphs[index].isBlank()) {
                    inks[index] = ink.in(Palette.dimmed(ink.foreground()), Palette.dimmed(ink.background()));
                }
            }
        }
    }

    /** Draws an empty box with a title, and returns its inside. */
    public Area box(Area outside, String title, Ink ink) {
        String line = "─".repeat(Math.max(0, outside.width() - 2));
        fill(outside, "│", ink);
        fill(outside.inset(1, 1), " ", Ink.PLAIN);
        write(outside.x(), outside.y(), "╭" + line + "╮", ink);
        write(outside.x(), outside.bottom() - 1, "╰" + line + "╯", ink);
        if (!title.isEmpty()) {
            write(outside.x() + 1, outside.y(), " " + TerminalText.fit(title, outside.width() - 4) + " ", ink);
        }
        return outside.inset(1, 1);
    }

    private int index(int x, int y) {
        return y * area.width() + x;
    }

    private boolean isDrawable(int x, int y) {
        return clip.contains(x, y) && area.contains(x, y);
    }

    private void put(int x, int y, String glyph, int columns, Ink ink) {
        if (!isDrawable(x, y) || !isDrawable(x + columns - 1, y)) {
            return;
        }
        int index = index(x, y);
        // Overwriting half of a wide character erases its other half.
        if (glyphs[index].isEmpty()) {
            glyphs[index - 1] = " ";
        }
        if (x + columns < area.width() && glyphs[index + columns].isEmpty()) {
            glyphs[index + columns] = " ";
        }
        for (int i = 0; i < columns; i++) {
            glyphs[index + i] = i == 0 ? glyph : COVERED;
            inks[index + i] = ink;
        }
    }

    /** The background colour at a position, or {@link Palette#NONE} outside the drawable part. */
    public int backgroundAt(int x, int y) {
        return isDrawable(x, y) ? ink(x, y).background() : Palette.NONE;
    }

    /** The characters in the first row of an area, as far as it lies in the drawable part. */
    public String glyphsOf(Area row) {
        return IntStream.range(row.x(), row.right())
                .filter(x -> isDrawable(x, row.y()))
                .mapToObj(x -> glyph(x, row.y()))
                .collect(Collectors.joining());
    }
}
