package battleship.computer.odds;

import battleship.game.Place;
import java.util.Arrays;

/**
 * Tells quickly how much weight, among the candidates of one length, clashes with a given place. The horizontal
 * candidates that clash with it all start within one rectangle, and the vertical ones within another. A summed-area
 * table for each direction gives the weight in a rectangle in four look-ups.
 */
final class ClashTable {
    private final int width;
    private final int height;
    private final int gap;
    private final double[] across;
    private final double[] down;
    private int length;

    ClashTable(Candidates candidates) {
        width = candidates.size().width();
        height = candidates.size().height();
        gap = candidates.gap();
        across = new double[(width + 1) * (height + 1)];
        down = new double[across.length];
    }

    /** Replaces the contents with the candidates of one length, and returns their total weight. */
    double load(int length, Candidate[] places, double[] weights) {
        this.length = length;
        Arrays.fill(across, 0);
        Arrays.fill(down, 0);
        for (Candidate candidate : places) {
            Place place = candidate.place();
            (place.isVertical() ? down : across)[corner(place.left() + 1, place.top() + 1)] = weights[candidate.id()];
        }
        for (int row = 1; row <= height; row++) {
            double acrossInRow = 0;
            double downInRow = 0;
            for (int at = corner(1, row); at <= corner(width, row); at++) {
                acrossInRow += across[at];
                downInRow += down[at];
                across[at] = acrossInRow + across[at - width - 1];
                down[at] = downInRow + down[at - width - 1];
            }
        }
        return across[corner(width, height)] + down[corner(width, height)];
    }

    double clashingWith(Place place) {
        int left = Math.max(place.left() - gap, 0);
        int top = Math.max(place.top() - gap, 0);
        int right = Math.min(place.right() + gap + 1, width);
        int bottom = Math.min(place.bottom() + gap + 1, height);
        return sum(across, Math.max(left - length + 1, 0), top, right, bottom)
                + sum(down, left, Math.max(top - length + 1, 0), right, bottom);
    }

    private double sum(double[] table, int left, int top, int right, int bottom) {
        return table[corner(right, bottom)]
                - table[corner(left, bottom)]
                - table[corner(right, top)]
                + table[corner(left, top)];
    }

    private int corner(int column, int row) {
        return row * (width + 1) + column;
    }
}
