package battleship.layout.fit;

import java.util.ArrayList;
import java.util.List;

/**
 * An order in which to fill a grid. Each takes strips from the top or the left, so the first free cell never has a free
 * one above it or to its left: whatever covers it must start there.
 */
enum FillOrder {
    /** Leaves few outlines between filled and free cells, so dead ends recur and proofs are short. */
    SHORT_STRIPS,
    /** Ends in a square, where the last ships have the most ways to turn. */
    TOWARDS_A_SQUARE,
    /** Meets early the obstacles that the others meet last. */
    LONG_STRIPS;

    /** A cell, and the way its strip runs. */
    record Cell(int column, int row, boolean vertical) {}

    List<Cell> cells(int width, int height) {
        List<Cell> cells = new ArrayList<>(width * height);
        int left = 0;
        int top = 0;
        while (left < width && top < height) {
            boolean vertical = switch (this) {
                case SHORT_STRIPS -> width > height;
                case TOWARDS_A_SQUARE -> width - left > height - top;
                case LONG_STRIPS -> width <= height;
            };
            if (vertical) {
                for (int row = top; row < height; row++) {
                    cells.add(new Cell(left, row, true));
                }
                left++;
            } else {
                for (int column = left; column < width; column++) {
                    cells.add(new Cell(column, top, false));
                }
                top++;
            }
        }
        return cells;
    }
}
