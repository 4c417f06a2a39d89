package battleship.screen.art;

import battleship.game.Side;
import battleship.theme.Ink;
import battleship.theme.Palette;

/** The welcome screen's picture: the title over a ship at dusk. */
public final class Seascape {
    public static final int MIN_ROWS = 9;

    private static final int[] DUSK = {
        Palette.BACKDROP,
        Palette.colour(0x121B33, 234),
        Palette.colour(0x1B2650, 17),
        Palette.colour(0x33306B, 54),
        Palette.colour(0x5E3A78, 90),
        Palette.colour(0x9A4A72, 132),
        Palette.colour(0xD4685C, 167),
        Palette.colour(0xF5985A, 209)
    };

    private Seascape() {}

    public static void draw(Canvas canvas, Area area, String title) {
        BigText letters = BigText.of(title).orElse(null);
        int times = area.height() >= 2 * MIN_ROWS && (letters == null || 2 * letters.width() < area.width()) ? 2 : 1;
        int top = 2 * area.y();
        int horizon = 2 * area.bottom() - Math.max(3, area.height() / 3);
        int middle = area.x() + area.width() / 2;
        int sun = middle + 14 * times;
        for (int y = top; y < 2 * area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                double fromSun = Math.hypot(x - sun, y - horizon) / times;
                boolean clearOfTitle = letters == null || Math.abs(x - middle) > letters.width() * times / 2 + 2;
                double depth = (double) (y - top) / (horizon - top);
                if (y >= horizon) {
                    canvas.pixel(x, y, sea(x, y, Math.abs(x - sun) / times));
                } else {
                    canvas.pixel(x, y, fromSun < 5.5 ? Palette.YELLOW : sky(x, y, depth, clearOfTitle));
                }
            }
        }
        Sprite ship = Sprite.named("side-view");
        ship.drawEnlarged(
                canvas,
                middle - (ship.width() - 8) * times,
                horizon + 1 - ship.height() * times,
                times,
                Sprite.marked(Palette.of(Side.ONE)));
        Sprite wreck = Sprite.named("far-wreck");
        wreck.drawEnlarged(
                canvas, middle + 22 * times, horizon - wreck.height() * times, times, Sprite.marked(Palette.NONE));
        if (letters == null || letters.width() > area.width()) {
            canvas.centre(area.row(1), title, Ink.STRONG);
        } else {
            int y = top + Math.max(-1, (horizon - top - 17 * times) / 2);
            new Sprite(letters.pixelRows())
                    .drawEnlarged(
                            canvas.clippedTo(area),
                            middle - letters.width() * times / 2,
                            y,
                            times,
                            (letter, row) -> row < 4 ? Palette.WHITE : row < 6 ? Palette.YELLOW : Palette.of(Side.ONE));
        }
    }

    private static int sky(int x, int y, double depth, boolean clearOfTitle) {
        boolean star = clearOfTitle && depth < 0.45 && Noise.at(x, y) < 0.006;
        return star ? Palette.FAINT : DUSK[(int) (depth * depth * DUSK.length)];
    }

    private static int sea(int x, int y, int fromSun) {
        double wave = Noise.at((x + 2 * y) / 4, y);
        return fromSun < 6 && wave < 0.5 ? Palette.ORANGE : wave < 0.2 ? Palette.SEA_IDLE : Palette.SEA_SPENT;
    }
}
