package battleship.computer.odds;

/** A layout of the ships afloat that a search builds up and takes back, ship by ship. */
public final class PartialLayout {
    private final Candidates candidates;
    private final int[] claims;
    private final int[] unplaced = new int[Candidates.LENGTHS];

    public PartialLayout(Candidates candidates) {
        this.candidates = candidates;
        claims = new int[candidates.size().area()];
        for (int length : candidates.lengths()) {
            unplaced[length] = candidates.afloat(length);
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

    public boolean accepts(CandidatePlace place) {
        if (unplaced[place.length()] == 0) {
            return false;
        }
        for (int i = 0; i < place.length(); i++) {
            if (claims[place.cell(i)] > 0) {
                return false;
            }
        }
        return true;
    }

    /** The rank of the first hit, from that rank on, that no ship covers; the number of hits if there is none. */
    int nextUncoveredHit(int from) {
        int[] hits = candidates.hits();
        int rank = from;
        // No place has a hit in its gap, so a claimed hit is a covered one.
        while (rank < hits.length && claims[hits[rank]] > 0) {
            rank++;
        }
        return rank;
    }

    /** How many cells a ship in that place would newly deny to the others. */
    public int unclaimed(CandidatePlace place) {
        int unclaimed = 0;
        for (int cell : candidates.cellsWithGap(place)) {
            unclaimed += claims[cell] == 0 ? 1 : 0;
        }
        return unclaimed;
    }

    public void add(CandidatePlace place) {
        claim(place, 1);
    }

    public void remove(CandidatePlace place) {
        claim(place, -1);
    }

    private void claim(CandidatePlace place, int change) {
        unplaced[place.length()] -= change;
        for (int cell : candidates.cellsWithGap(place)) {
            claims[cell] += change;
        }
    }
}
