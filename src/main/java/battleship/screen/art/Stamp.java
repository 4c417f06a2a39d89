package battleship.screen.art;

import battleship.theme.Ink;
import battleship.theme.Palette;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * A shape drawn with block characters, such as eighths and quadrants. A character has only two colours, so at the edge
 * of the shape they are used for the outline, and the details are dropped.
 */
public final class Stamp {
    /** A character is this many units wide, and twice as many tall. */
    static final int UNITS = 8;

    private static final List<Block> BLOCKS = blocks();
    private static final Map<Object, Stamp> FITTED = new ConcurrentHashMap<>();

    private final List<Fitted> characters = new ArrayList<>();

    /** The part of a shape that a point belongs to. */
    public enum Part {
        WATER,
        BODY,
        SHADE,
        DARK,
        LIGHT
    }

    /** The part at a point, in units from the top left. */
    interface Shape {
        Part at(double x, double y);
    }

    /** The colour of a part in the character at that column and row of the window. */
    public interface Tint {
        int colour(Part part, int x, int y);
    }

    /** A block character. The mask has one bit for each point of an 8 by 8 grid, set where the glyph covers it. */
    private record Block(String glyph, long mask) {}

    private record Fitted(int x, int y, String glyph, Part front, Part back) {}

    private Stamp(int columns, int rows, Shape shape) {
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                long[] masks = new long[Part.values().length];
                for (int bit = 0; bit < Long.SIZE; bit++) {
                    Part part =
                            shape.at(UNITS * x + bit % UNITS + 0.5, 2 * (UNITS * y + Math.floorDiv(bit, UNITS) + 0.5));
                    masks[part.ordinal()] |= 1L << bit;
                }
                characters.add(fit(x, y, masks));
            }
        }
    }

    /** Fitting is slow, so the result is cached by the shape's name and size. */
    static Stamp of(String name, Area area, Shape shape) {
        return FITTED.computeIfAbsent(
                List.of(name, area.width(), area.height()), key -> new Stamp(area.width(), area.height(), shape));
    }

    private static List<Block> blocks() {
        List<Block> blocks = new ArrayList<>(List.of(new Block(" ", 0)));
        for (int eighths = 1; eighths < UNITS; eighths++) {
            blocks.add(new Block("▁▂▃▄▅▆▇".substring(eighths - 1, eighths), -1L << (UNITS * (UNITS - eighths))));
            blocks.add(
                    new Block("▏▎▍▌▋▊▉".substring(eighths - 1, eighths), 0x0101010101010101L * ((1 << eighths) - 1)));
        }
        for (int quadrant = 0; quadrant < 4; quadrant++) {
            blocks.add(new Block(
                    "▘▝▖▗".substring(quadrant, quadrant + 1),
                    0x0F0F0F0FL << (4 * (quadrant % 2) + 32 * (quadrant / 2))));
        }
        return blocks;
    }

    private static Fitted fit(int x, int y, long[] masks) {
        // The dark and light details count double, because they are small and would otherwise vanish.
        List<Part> commonest = Stream.of(Part.BODY, Part.SHADE, Part.DARK, Part.LIGHT)
                .sorted(Comparator.comparingInt(part ->
                        -Long.bitCount(masks[part.ordinal()]) * (part == Part.DARK || part == Part.LIGHT ? 2 : 1)))
                .toList();
        Fitted edge = nearest(x, y, ~masks[Part.WATER.ordinal()], commonest.get(0), Part.WATER);
        boolean inside = edge.glyph().equals(" ") && edge.back() != Part.WATER;
        return inside ? nearest(x, y, masks[commonest.get(1).ordinal()], commonest.get(1), commonest.get(0)) : edge;
    }

    /** Finds the block character, in normal or reversed colours, that best matches the mask. */
    private static Fitted nearest(int x, int y, long mask, Part masked, Part rest) {
        Block upright = Collections.min(BLOCKS, Comparator.comparingInt(block -> error(block.mask(), mask)));
        Block reversed = Collections.min(BLOCKS, Comparator.comparingInt(block -> error(~block.mask(), mask)));
        return error(upright.mask(), mask) <= error(~reversed.mask(), mask)
                ? new Fitted(x, y, upright.glyph(), masked, rest)
                : new Fitted(x, y, reversed.glyph(), rest, masked);
    }

    /** Covering too much is worse than too little, or ships that touch would merge. */
    private static int error(long covered, long wanted) {
        return 3 * Long.bitCount(covered & ~wanted) + 2 * Long.bitCount(wanted & ~covered);
    }

    /** Draws the shape over the existing background. A character is skipped if the tint gives it no colour. */
    public void draw(Canvas canvas, Area area, Tint tint) {
        for (Fitted fitted : characters) {
            int x = area.x() + fitted.x();
            int y = area.y() + fitted.y();
            int water = canvas.backgroundAt(x, y);
            int front = fitted.front() == Part.WATER ? water : tint.colour(fitted.front(), x, y);
            int back = fitted.back() == Part.WATER ? water : tint.colour(fitted.back(), x, y);
            if (front != Palette.NONE && back != Palette.NONE) {
                canvas.write(x, y, fitted.glyph(), Ink.PLAIN.in(fitted.glyph().equals(" ") ? back : front, back));
            }
        }
    }
}
