package battleship.computer.odds;

import battleship.game.ShipType;
import java.util.ArrayList;
import java.util.List;

/** A layout of the ships afloat that a search builds up and takes back, ship by ship. */
public final class PartialLayout {
    private final Candidates candidates;
    private final int[] claims;
    private final int[] unplaced = new int[Candidates.LENGTHS];
    private final int[] unplacedByType = new int[ShipType.values().length];
    private final int[] shipsByClue;
    private final boolean[] isExcluded;
    private final List<CandidatePlace> excluded = new ArrayList<>();

    public PartialLayout(Candidates candidates) {
        this.candidates = candidates;
        claims = new int[candidates.size().area()];
        for (int length : candidates.lengths()) {
            unplaced[length] = candidates.afloat(length);
        }
        for (ShipType type : ShipType.values()) {
            unplacedByType[type.ordinal()] = candidates.afloat(type);
        }
        shipsByClue = new int[candidates.clues().count()];
        isExcluded = new boolean[candidates.all().size()];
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

    /** How many of the unplaced ships could lie there. The places of a named type must be laid before the others. */
    int shipsFor(CandidatePlace place) {
        ShipType type = place.type();
        return type == null ? unplaced[place.length()] : unplacedByType[type.ordinal()];
    }

    public boolean accepts(CandidatePlace place) {
        return shipsFor(place) > 0 && !isExcluded[place.id()] && isFree(place);
    }

    boolean isFree(CandidatePlace place) {
        for (int i = 0; i < place.length(); i++) {
            if (claims[place.cell(i)] > 0) {
                return false;
            }
        }
        return true;
    }

    /** The first clue, from that one on, that no ship explains; the number of clues if there is none. */
    int nextOpenClue(int from) {
        int clue = from;
        while (clue < shipsByClue.length && shipsByClue[clue] > 0) {
            clue++;
        }
        return clue;
    }

    int openCluesExplainedBy(CandidatePlace place) {
        int open = 0;
        for (int clue : candidates.clues().explainedBy(place)) {
            open += shipsByClue[clue] == 0 ? 1 : 0;
        }
        return open;
    }

    /**
     * Refuses a place whose layouts have been gone through. Several ships can explain one contact, and such a layout
     * would otherwise be met once for each. Only one can cover a hit, so a wounded place needs no excluding.
     */
    void exclude(CandidatePlace place) {
        if (!place.isWounded()) {
            isExcluded[place.id()] = true;
            excluded.add(place);
        }
    }

    /** Oldest first. */
    List<CandidatePlace> excluded() {
        return excluded;
    }

    void keepExclusions(int count) {
        while (excluded.size() > count) {
            isExcluded[excluded.remove(excluded.size() - 1).id()] = false;
        }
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
        ShipType type = place.type();
        if (type != null) {
            unplacedByType[type.ordinal()] -= change;
        }
        for (int clue : candidates.clues().explainedBy(place)) {
            shipsByClue[clue] += change;
        }
        for (int cell : candidates.cellsWithGap(place)) {
            claims[cell] += change;
        }
    }
}
