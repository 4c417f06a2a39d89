package battleship.computer;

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

    /** How many cells a ship in that berth would newly deny to the others. */
    int unclaimed(Berth berth) {
        int unclaimed = 0;
        for (int cell : chart.reach(berth)) {
            unclaimed += claims[cell] == 0 ? 1 : 0;
        }
        return unclaimed;
    }

    void place(Berth berth) {
        claim(berth, 1);
    }

    void remove(Berth berth) {
        claim(berth, -1);
    }

    private void claim(Berth berth, int change) {
        unplaced[berth.length()] -= change;
        for (int cell : chart.reach(berth)) {
            claims[cell] += change;
        }
    }
}
