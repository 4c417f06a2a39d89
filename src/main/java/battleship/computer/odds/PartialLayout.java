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
    private final List<Candidate> excluded = new ArrayList<>();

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

    /**
     * How many of the unplaced ships could lie there. This is right only if candidates with a named type are laid
     * first.
     */
    int shipsFor(Candidate candidate) {
        ShipType type = candidate.type();
        return type == null ? unplaced[candidate.length()] : unplacedByType[type.ordinal()];
    }

    public boolean accepts(Candidate candidate) {
        return shipsFor(candidate) > 0 && !isExcluded[candidate.id()] && isFree(candidate);
    }

    boolean isFree(Candidate candidate) {
        for (int i = 0; i < candidate.length(); i++) {
            if (claims[candidate.cell(i)] > 0) {
                return false;
            }
        }
        return true;
    }

    /** The first clue from that one on that no ship explains, or the number of clues if all are explained. */
    int nextOpenClue(int from) {
        int clue = from;
        while (clue < shipsByClue.length && shipsByClue[clue] > 0) {
            clue++;
        }
        return clue;
    }

    int openCluesExplainedBy(Candidate candidate) {
        int open = 0;
        for (int clue : candidates.clues().explainedBy(candidate)) {
            open += shipsByClue[clue] == 0 ? 1 : 0;
        }
        return open;
    }

    /**
     * Refuses a candidate from now on, because the search has seen all the layouts that use it. Several ships can
     * explain one sonar contact, and their layout would otherwise be counted once for each. A hit has only one ship on
     * it, so a wounded candidate needs no excluding.
     */
    void exclude(Candidate candidate) {
        if (!candidate.isWounded()) {
            isExcluded[candidate.id()] = true;
            excluded.add(candidate);
        }
    }

    /** The excluded candidates, oldest first. */
    List<Candidate> excluded() {
        return excluded;
    }

    void keepExclusions(int count) {
        while (excluded.size() > count) {
            isExcluded[excluded.remove(excluded.size() - 1).id()] = false;
        }
    }

    /** How many cells a ship in that place would newly deny to the others. */
    public int unclaimed(Candidate candidate) {
        int unclaimed = 0;
        for (int cell : candidates.cellsWithGap(candidate)) {
            unclaimed += claims[cell] == 0 ? 1 : 0;
        }
        return unclaimed;
    }

    public void add(Candidate candidate) {
        claim(candidate, 1);
    }

    public void remove(Candidate candidate) {
        claim(candidate, -1);
    }

    private void claim(Candidate candidate, int change) {
        unplaced[candidate.length()] -= change;
        ShipType type = candidate.type();
        if (type != null) {
            unplacedByType[type.ordinal()] -= change;
        }
        for (int clue : candidates.clues().explainedBy(candidate)) {
            shipsByClue[clue] += change;
        }
        for (int cell : candidates.cellsWithGap(candidate)) {
            claims[cell] += change;
        }
    }
}
