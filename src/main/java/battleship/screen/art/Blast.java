package battleship.screen.art;

import battleship.game.Ship;
import battleship.theme.Ink;
import battleship.theme.Palette;
import battleship.theme.Style;

/**
 * The animated effects of a shot. Each takes a time that runs from 0 to 1, and draws nothing outside that range.
 *
 * @param cell the area where the shot lands
 */
public record Blast(Canvas canvas, Style style, Area cell) {
    private static final int[] FIRE = {
        Palette.SMOKE, Palette.RED, Palette.RED, Palette.ORANGE, Palette.ORANGE, Palette.YELLOW, Palette.WHITE
    };

    /** Effects stay large enough to be seen where cells are small. */
    private static final int MIN_PIXELS = 3;

    /** Gives the colour of a point from its distance to the centre, in cells, and a noise value from 0 to 1. */
    private interface Shader {
        int colour(double distance, double noise);
    }

    /** A ring that closes on the cell. */
    public void aim(double time, int colour) {
        double radius = 1.4 - 0.9 * time;
        draw(
                time,
                2,
                "+",
                Ink.STRONG,
                (distance, noise) -> Math.abs(distance - radius) < 0.5 / unit() ? colour : Palette.NONE);
    }

    /** A spurt of foam, and one ring that hardly leaves the cell. */
    public void splash(double time) {
        double ring = 0.3 + 0.6 * Math.sqrt(time);
        draw(time, 1, "o", Ink.MISS_TEXT, (distance, noise) -> {
            if (distance < 0.55 * (1 - 1.6 * time)) {
                return Palette.FOAM;
            }
            return Math.abs(distance - ring) < 0.55 / unit() && noise > time * time
                    ? time < 0.5 ? Palette.SKY : Palette.SPLASH
                    : Palette.NONE;
        });
    }

    /** A wave of light that runs that many cells across the sea. */
    public void shockWave(double time, double cells) {
        draw(time, cells + 1, "*", Ink.STRONG, (distance, noise) -> {
            double behind = time * cells - distance;
            if (behind < 0 || noise < behind / 0.9) {
                return Palette.NONE;
            }
            return behind < 0.25 ? Palette.WHITE : behind < 0.55 ? Palette.YELLOW : Palette.ORANGE;
        });
    }

    /** A ball of fire that swells, cools to smoke and thins out, with sparks ahead of it. */
    public void explosion(double time, double size) {
        double radius = size * (0.45 + 0.9 * Math.sqrt(Math.min(1, time * 1.6)));
        draw(time, 2.2 * size, "*", Ink.HIT_TEXT, (distance, noise) -> {
            double edge = radius * (0.75 + 0.35 * noise);
            if (distance > edge) {
                return noise < 0.09 && Math.abs(distance - size * (0.7 + 1.3 * time)) < 0.2
                        ? Palette.YELLOW
                        : Palette.NONE;
            }
            double heat = 1.3 * (1 - distance / edge) + 0.35 - 1.45 * time * time - 0.2 * time;
            return heat < -0.25 ? Palette.NONE : FIRE[(int) Math.max(0, Math.min(FIRE.length - 1, heat * FIRE.length))];
        });
    }

    /** A rocket's sparks, which fly apart and go out. */
    public void firework(double time, double cells, int colour) {
        int sparks = 28;
        for (int spark = 0; spark < sparks && time >= 0 && time < 1; spark++) {
            double angle = 2 * Math.PI * spark / sparks;
            double reach = cells * (spark % 2 == 0 ? 1 : 0.6) * Math.sqrt(time);
            if (Noise.at(spark, cell.x()) > time * time * time) {
                plot(
                        (int) (centreX() + reach * Math.cos(angle)),
                        (int) (centreY() + reach * Math.sin(angle) + 4 * time * time),
                        time < 0.15 ? Palette.WHITE : colour,
                        "*",
                        Ink.STRONG);
            }
        }
    }

    /** A whole ship that crumbles away, and leaves the wreck drawn beneath it. */
    public void crumble(Ship ship, double time) {
        Hull.draw(canvas, cell, ship.type(), ship.vertical(), (part, x, y) -> {
            double left = 0.25 + 0.75 * Noise.at(x, y) - time;
            return left > 0.25
                    ? Tints.AFLOAT.colour(part, x, y)
                    : left > 0.12 ? Palette.ORANGE : left > 0 ? Palette.RED : Tints.WRECK.colour(part, x, y);
        });
    }

    /** A repeatable random number from 0 to 1, for a caller that positions its own effects. */
    public static double scatter(int index, int axis) {
        return Noise.at(index, axis);
    }

    private int unit() {
        return Math.max(MIN_PIXELS, Math.min(cell.width(), 2 * cell.height()));
    }

    private double centreX() {
        return cell.x() + cell.width() / 2.0;
    }

    private double centreY() {
        return 2 * cell.y() + cell.height();
    }

    private void draw(double time, double cells, String symbol, Ink ink, Shader shader) {
        int reach = (int) Math.ceil(cells * unit());
        for (int y = (int) centreY() - reach; y < centreY() + reach && time >= 0 && time < 1; y++) {
            for (int x = (int) centreX() - reach; x < centreX() + reach; x++) {
                double distance = Math.hypot(x + 0.5 - centreX(), y + 0.5 - centreY()) / unit();
                plot(x, y, shader.colour(distance, Noise.at(x, y)), symbol, ink);
            }
        }
    }

    private void plot(int x, int pixelRow, int colour, String symbol, Ink ink) {
        if (style.hasPixels()) {
            canvas.pixel(x, pixelRow, colour);
        } else if (colour != Palette.NONE && pixelRow % 2 == 0) {
            canvas.write(x, pixelRow / 2, symbol, ink);
        }
    }
}
