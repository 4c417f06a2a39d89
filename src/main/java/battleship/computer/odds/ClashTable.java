package battleship.computer.odds;

import java.util.Arrays;

/**
 * Tells in constant time how much weight, among places of one length, clashes with a given place. The places that clash
 * with it start within a rectangle, one for each direction, so two summed-area tables answer.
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

    /** Replaces the contents with places of one length, weighted by id, and returns their total weight. */
    double load(int length, CandidatePlace[] places, double[] weights) {
        this.length = length;
        Arrays.fill(across, 0);
        Arrays.fill(down, 0);
        for (CandidatePlace place : places) {
            (place.vertical() ? down : across)[corner(place.column() + 1, place.row() + 1)] = weights[place.id()];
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

    double clashingWith(CandidatePlace place) {
        int left = Math.max(place.column() - gap, 0);
        int top = Math.max(place.row() - gap, 0);
        int right = Math.min(place.lastColumn() + gap + 1, width);
        int bottom = Math.min(place.lastRow() + gap + 1, height);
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
