package battleship.computer.odds;

import battleship.game.Coordinate;
import battleship.game.Mark;
import battleship.game.Place;
import battleship.game.Rule;
import battleship.game.ShipType;
import battleship.game.Size;
import battleship.game.TargetView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every place where a ship afloat may still lie, judged without regard to the other ships afloat. A candidate is
 * <em>wounded</em> if it covers a hit, and <em>unhit</em> otherwise. Ships of one length share their candidates.
 */
public final class Candidates {
    /** The size of an array indexed by a ship's length. */
    public static final int LENGTHS = ShipType.MAX_LENGTH + 1;

    private final TargetView view;
    private final Size size;
    private final int gap;
    private final Mark[] marks;
    private final int[] afloat;
    private final int[] lengths;
    private final List<Hit> hits = new ArrayList<>();
    private final List<Candidate> all = new ArrayList<>();
    private final List<Candidate> wounded = new ArrayList<>();
    private final Candidate[][] byLength = new Candidate[LENGTHS][0];
    private final Candidate[][] unhitByLength = new Candidate[LENGTHS][0];
    private final Clues clues;

    /** A hit on a ship afloat. The type is null when hits are anonymous. */
    public record Hit(Coordinate cell, @Nullable ShipType type) {}

    public Candidates(TargetView view) {
        this.view = view;
        size = view.size();
        gap = view.rules().spacing().gap();
        marks = new Mark[size.area()];
        for (int index = 0; index < marks.length; index++) {
            Coordinate cell = size.cellAt(index);
            marks[index] = view.mark(cell);
            if (marks[index] == Mark.HIT) {
                hits.add(new Hit(cell, view.typeHitAt(cell).orElse(null)));
            }
        }
        afloat = view.afloat().countsByLength();
        lengths = view.afloat().types().stream()
                .mapToInt(ShipType::length)
                .distinct()
                .toArray();
        for (int length : lengths) {
            int first = all.size();
            Place.all(length, size).forEach(this::addIfPossible);
            byLength[length] = all.subList(first, all.size()).toArray(new Candidate[0]);
            List<Candidate> unhit = new ArrayList<>(byLength[length].length);
            for (Candidate candidate : byLength[length]) {
                (candidate.isWounded() ? wounded : unhit).add(candidate);
            }
            unhitByLength[length] = unhit.toArray(new Candidate[0]);
        }
        clues = new Clues(this, view.contacts());
    }

    private void addIfPossible(Place place) {
        int firstCell = place.top() * size.width() + place.left();
        int stride = place.isVertical() ? size.width() : 1;
        int covered = 0;
        ShipType type = null;
        for (int i = 0; i < place.length(); i++) {
            int cell = firstCell + i * stride;
            if (marks[cell] == Mark.HIT) {
                covered++;
                type = view.typeHitAt(size.cellAt(cell)).orElse(null);
            } else if (marks[cell] != Mark.UNKNOWN) {
                return;
            }
        }
        // A ship that was hit on every cell would have been announced as sunk.
        if (covered < place.length() && !touchesAnotherShip(place) && (type == null || suits(place, type))) {
            all.add(new Candidate(all.size(), place, place.length(), firstCell, stride, covered, type));
        }
    }

    /** Whether ships must keep apart, and a hit lies right beside the place. */
    private boolean touchesAnotherShip(Place place) {
        for (int i = 0; gap > 0 && i < hits.size(); i++) {
            if (place.kingMovesTo(Place.of(hits.get(i).cell())) == gap) {
                return true;
            }
        }
        return false;
    }

    /** A ship covers hits of its own type only. If it is the last of that type, it covers all of them. */
    private boolean suits(Place place, ShipType type) {
        boolean last = afloat(type) == 1;
        return type.length() == place.length()
                && hits.stream()
                        .allMatch(hit -> place.covers(hit.cell()) ? hit.type() == type : hit.type() != type || !last);
    }

    /** The cells that a ship in this place denies to the others: its own, and the gap around them. */
    public int[] cellsWithGap(Candidate candidate) {
        Place place = candidate.place();
        int left = Math.max(place.left() - gap, 0);
        int top = Math.max(place.top() - gap, 0);
        int right = Math.min(place.right() + gap, size.width() - 1);
        int bottom = Math.min(place.bottom() + gap, size.height() - 1);
        int[] cells = new int[(right - left + 1) * (bottom - top + 1)];
        int count = 0;
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                cells[count++] = row * size.width() + column;
            }
        }
        return cells;
    }

    public Size size() {
        return size;
    }

    /** The cells of water that the rules demand between two ships. */
    public int gap() {
        return gap;
    }

    /** The range is 0 when there is no sonar. */
    public int sonarRange() {
        return view.rules().get(Rule.SONAR).range();
    }

    public Clues clues() {
        return clues;
    }

    public Mark mark(int cell) {
        return marks[cell];
    }

    public List<Hit> hits() {
        return hits;
    }

    /** The lengths of the ships afloat, longest first and each once. */
    public int[] lengths() {
        return lengths;
    }

    public int afloat(int length) {
        return afloat[length];
    }

    int afloat(ShipType type) {
        return view.afloat().count(type);
    }

    public List<Candidate> all() {
        return all;
    }

    public Candidate[] ofLength(int length) {
        return byLength[length];
    }

    public Candidate[] unhit(int length) {
        return unhitByLength[length];
    }

    public List<Candidate> wounded() {
        return wounded;
    }

    /** The share of the unknown cells that the ships afloat must fill. */
    double fullness() {
        int unknown = Collections.frequency(Arrays.asList(marks), Mark.UNKNOWN);
        return (double) (view.afloat().cells() - hits.size()) / unknown;
    }
}
