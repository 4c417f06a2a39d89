package battleship.screen.art;

import battleship.theme.Ink;
import battleship.theme.Style;
import org.jspecify.annotations.Nullable;

/**
 * Turns a canvas into terminal output. It sends only the characters that changed since the last canvas, and moves the
 * cursor to them. Nothing ever scrolls, which keeps fleets out of the scrollback.
 */
public final class Painter {
    private Style style;
    private boolean blank = true;
    private @Nullable Canvas shown;

    public Painter(Style style) {
        this.style = style;
    }

    /** Call this after the terminal has been cleared. */
    public void forget() {
        shown = null;
        blank = true;
    }

    /** Changes the style. If it differs from the last one, the next paint sends every character. */
    public void use(Style next) {
        if (next.colours() != style.colours() || next.glyphs() != style.glyphs()) {
            style = next;
            shown = null;
        }
    }

    public String paint(Canvas canvas) {
        Area area = canvas.area();
        // On a cleared terminal, spaces can be skipped only without colour. With colour, they paint the background.
        Canvas before =
                !blank || style.colours() != Style.Colours.NONE ? shown : new Canvas(area.width(), area.height());
        StringBuilder out = new StringBuilder();
        Ink current = null;
        for (int y = 0; y < area.height(); y++) {
            int cursor = -1;
            for (int x = 0; x < area.width(); x++) {
                if ((before != null && canvas.isSameAt(x, y, before))
                        || canvas.glyph(x, y).isEmpty()) {
                    continue;
                }
                if (cursor != x) {
                    out.append("\033[").append(y + 1).append(';').append(x + 1).append('H');
                }
                String glyph = canvas.glyph(x, y);
                Ink ink = canvas.ink(x, y);
                // A space shows only its background.
                ink = current != null && style.isRich() && glyph.equals(" ")
                        ? current.in(current.foreground(), ink.background())
                        : ink;
                style.change(current, ink, out);
                current = ink;
                out.append(style.drawable(glyph));
                // Terminals disagree on the width of emoji and combined characters, so the cursor is positioned again
                // after one.
                cursor = glyph.length() == 1 ? x + 1 : -1;
            }
        }
        shown = canvas;
        blank = false;
        return (current == null ? out : out.append("\033[0m")).toString();
    }
}
