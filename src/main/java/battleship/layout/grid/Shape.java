package battleship.layout.grid;

import battleship.game.ShipType;
import battleship.game.Spacing;

/**
 * The rectangle that a ship claims. A ship kept apart also claims a margin to its right and below, so that under either
 * spacing the only rule is that rectangles do not overlap.
 */
public record Shape(int length, int width, int height) {
    public static final int MAX_LENGTH = ShipType.CARRIER.length();

    /** A cell left empty. The search places it like a ship, of length zero. */
    public static final Shape WATER = new Shape(0, 1, 1);

    static Shape of(int length, boolean vertical, Spacing spacing) {
        int along = length + spacing.gap();
        int across = 1 + spacing.gap();
        return vertical ? new Shape(length, across, along) : new Shape(length, along, across);
    }

    int area() {
        return width * height;
    }

    public Block at(int column, int row) {
        return new Block(length, column, row, width, height);
    }
}
