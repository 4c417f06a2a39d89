package battleship.computer;

import battleship.game.Size;

/** A layout of the ships afloat that a search builds up and takes back, ship by ship. */
final class Draft {
    private final Chart chart;
    private final int[] claims;
    private final int[] unplaced = new int[Chart.LENGTHS];

    Draft(Chart chart) {
        this.chart = chart;
        claims = new int[chart.size().area()];
        for (int length : chart.lengths()) {
            unplaced[length] = chart.afloat(length);
        }
    }

    int unplaced() {
        int ships = 0;
        for (int count : unplaced) {
            ships += count;
        }
        return ships;
    }

    int unplaced(int length) {
        return unplaced[length];
    }

    boolean accepts(Berth berth) {
        if (unplaced[berth.length()] == 0) {
            return false;
        }
        for (int i = 0; i < berth.length(); i++) {
            if (claims[berth.cell(i)] > 0) {
                return false;
            }
        }
        return true;
    }

    /** The rank of the first hit, from that rank on, that no ship covers; the number of hits if there is none. */
    int nextUncoveredHit(int from) {
        int[] hits = chart.hits();
        int rank = from;
        // No berth has a hit in its gap, so a claimed hit is a covered one.
        while (rank < hits.length && claims[hits[rank]] > 0) {
            rank++;
        }
        return rank;
    }

    void place(Berth berth) {
        claim(berth, 1);
    }

    void remove(Berth berth) {
        claim(berth, -1);
    }

    private void claim(Berth berth, int change) {
        unplaced[berth.length()] -= change;
        Size size = chart.size();
        int gap = chart.gap();
        int right = Math.min(berth.lastColumn() + gap, size.width() - 1);
        int bottom = Math.min(berth.lastRow() + gap, size.height() - 1);
        for (int row = Math.max(berth.row() - gap, 0); row <= bottom; row++) {
            for (int column = Math.max(berth.column() - gap, 0); column <= right; column++) {
                claims[row * size.width() + column] += change;
            }
        }
    }
}
