package battleship.computer.odds;

import battleship.game.Mark;
import battleship.game.Rule;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.Size;
import battleship.game.TargetView;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Every place that the announced results leave to each ship afloat, taken alone. A place is wounded if it covers a hit,
 * and unhit otherwise. Ships of one length are interchangeable, so only lengths matter here, until a hit names a type.
 */
public final class Candidates {
    /** The size of an array indexed by a ship's length. */
    public static final int LENGTHS = ShipType.CARRIER.length() + 1;

    private final Size size;
    private final int gap;
    private final Mark[] marks;
    private final int sonarRange;
    private final @Nullable ShipType[] typesHit;
    private final ShipSet ships;
    private final Clues clues;
    private final int[] afloat;
    private final int[] lengths;
    private final int[] hits;
    private final List<CandidatePlace> places = new ArrayList<>();
    private final List<CandidatePlace> wounded = new ArrayList<>();
    private final CandidatePlace[][] byLength = new CandidatePlace[LENGTHS][0];
    private final CandidatePlace[][] unhitByLength = new CandidatePlace[LENGTHS][0];

    public Candidates(TargetView view) {
        size = view.size();
        gap = view.rules().spacing().gap();
        marks = new Mark[size.area()];
        for (int cell = 0; cell < marks.length; cell++) {
            marks[cell] = view.mark(size.cellAt(cell));
        }
        sonarRange = view.rules().get(Rule.SONAR).range();
        ships = view.afloat();
        afloat = ships.countsByLength();
        hits = IntStream.range(0, marks.length)
                .filter(cell -> marks[cell] == Mark.HIT)
                .toArray();
        typesHit = new ShipType[marks.length];
        for (int hit : hits) {
            typesHit[hit] = view.typeHitAt(size.cellAt(hit)).orElse(null);
        }
        lengths = ships.types().stream().mapToInt(ShipType::length).distinct().toArray();
        for (int length : lengths) {
            findPlaces(length);
        }
        clues = new Clues(this, view.contacts());
    }

    private void findPlaces(int length) {
        int first = places.size();
        slide(length, false);
        if (length > 1) {
            slide(length, true);
        }
        byLength[length] = places.subList(first, places.size()).toArray(new CandidatePlace[0]);
        List<CandidatePlace> unhit = new ArrayList<>(byLength[length].length);
        for (CandidatePlace place : byLength[length]) {
            (place.isWounded() ? wounded : unhit).add(place);
        }
        unhitByLength[length] = unhit.toArray(new CandidatePlace[0]);
    }

    private void slide(int length, boolean vertical) {
        int stride = vertical ? size.width() : 1;
        int rows = vertical ? size.height() - length + 1 : size.height();
        int columns = vertical ? size.width() : size.width() - length + 1;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int first = row * size.width() + column;
                int covered = hitsAlong(first, stride, length);
                // A ship hit on every cell would have been announced sunk.
                if (covered >= 0 && covered < length) {
                    ShipType type = covered == 0 ? null : typeAlong(first, stride);
                    CandidatePlace place = new CandidatePlace(
                            places.size(), length, column, row, vertical, first, stride, covered, type);
                    if ((gap == 0 || !touchesAnotherShip(place)) && (type == null || suits(place, type))) {
                        places.add(place);
                    }
                }
            }
        }
    }

    /** Negative if water or a wreck is in the way. */
    private int hitsAlong(int first, int stride, int length) {
        int count = 0;
        for (int i = 0; i < length; i++) {
            Mark mark = marks[first + i * stride];
            if (mark == Mark.HIT) {
                count++;
            } else if (mark != Mark.UNKNOWN) {
                return -1;
            }
        }
        return count;
    }

    private @Nullable ShipType typeAlong(int first, int stride) {
        return marks[first] == Mark.HIT ? typesHit[first] : typeAlong(first + stride, stride);
    }

    /** A ship covers hits of its own type only, and all of them if it is the last of that type. */
    private boolean suits(CandidatePlace place, ShipType type) {
        if (type.length() != place.length()) {
            return false;
        }
        boolean last = afloat(type) == 1;
        for (int hit : hits) {
            boolean covered = place.isNear(size.cellAt(hit), 0);
            if (typesHit[hit] == type ? last && !covered : covered) {
                return false;
            }
        }
        return true;
    }

    private boolean touchesAnotherShip(CandidatePlace place) {
        int near = 0;
        for (int hit : hits) {
            near += place.isNear(size.cellAt(hit), gap) ? 1 : 0;
        }
        return near > place.hits();
    }

    /** The cells that a ship in this place denies to the others: its own, and the gap around them. */
    public int[] cellsWithGap(CandidatePlace place) {
        int left = Math.max(place.column() - gap, 0);
        int top = Math.max(place.row() - gap, 0);
        int right = Math.min(place.lastColumn() + gap, size.width() - 1);
        int bottom = Math.min(place.lastRow() + gap, size.height() - 1);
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

    /** 0 without a sonar. */
    public int sonarRange() {
        return sonarRange;
    }

    /** Whether a ship afloat has been hit, and its type told. */
    public boolean hasNamedHit() {
        return hits.length > 0 && typesHit[hits[0]] != null;
    }

    public Clues clues() {
        return clues;
    }

    public Mark mark(int cell) {
        return marks[cell];
    }

    /** The hits that belong to no wreck. */
    public int[] hits() {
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
        return ships.count(type);
    }

    public List<CandidatePlace> all() {
        return places;
    }

    public CandidatePlace[] ofLength(int length) {
        return byLength[length];
    }

    public CandidatePlace[] unhit(int length) {
        return unhitByLength[length];
    }

    public List<CandidatePlace> wounded() {
        return wounded;
    }

    /** The share of the cells in doubt that the ships afloat must fill. */
    double fullness() {
        int shipCells = 0;
        for (int length : lengths) {
            shipCells += length * afloat[length];
        }
        int unknown = 0;
        for (Mark mark : marks) {
            unknown += mark == Mark.UNKNOWN ? 1 : 0;
        }
        return (double) (shipCells - hits.length) / unknown;
    }
}
