package battleship.screen;

import battleship.theme.Ink;
import battleship.theme.Style;
import org.jspecify.annotations.Nullable;

/**
 * Works out what to send so that the terminal shows a canvas: only the characters that changed, each at its own
 * address. Nothing scrolls, which keeps fleets out of the scrollback, and names with emoji or accents stay whole.
 */
final class Painter {
    private final Style style;
    private @Nullable Canvas shown;

    Painter(Style style) {
        this.style = style;
    }

    /** Notes that the terminal is blank. */
    void forget() {
        shown = null;
    }

    String paint(Canvas canvas) {
        Area area = canvas.area();
        Canvas before = shown == null ? new Canvas(area.width(), area.height()) : shown;
        StringBuilder out = new StringBuilder();
        Ink current = Ink.PLAIN;
        for (int y = 0; y < area.height(); y++) {
            int cursor = -1;
            for (int x = 0; x < area.width(); x++) {
                String glyph = canvas.glyph(x, y);
                Ink ink = canvas.ink(x, y);
                if (glyph.isEmpty() || (ink == before.ink(x, y) && glyph.equals(before.glyph(x, y)))) {
                    continue;
                }
                if (cursor != x) {
                    out.append("\033[").append(y + 1).append(';').append(x + 1).append('H');
                }
                if (ink != current) {
                    out.append(style.switchTo(ink));
                    current = ink;
                }
                out.append(style.drawable(glyph));
                // Terminals disagree on the width of clusters and emoji, so the next character is addressed anew.
                cursor = glyph.length() == 1 ? x + 1 : -1;
            }
        }
        shown = canvas;
        return (current == Ink.PLAIN ? out : out.append(style.switchTo(Ink.PLAIN))).toString();
    }
}
