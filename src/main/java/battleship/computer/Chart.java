package battleship.computer;

import battleship.game.Mark;
import battleship.game.ShipType;
import battleship.game.Size;
import battleship.game.Spacing;
import battleship.game.TargetView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Every berth that the announced results leave to each ship afloat, taken alone. A berth is struck if it covers a hit,
 * and clear otherwise. Ships of one length are interchangeable, so only lengths matter here.
 */
final class Chart {
    /** The size of an array indexed by a ship's length. */
    static final int LENGTHS = ShipType.CARRIER.length() + 1;

    private final Size size;
    private final int gap;
    private final Mark[] marks;
    private final int[] afloat = new int[LENGTHS];
    private final int[] lengths;
    private final int[] hits;
    private final List<Berth> berths = new ArrayList<>();
    private final List<Berth> struck = new ArrayList<>();
    private final Berth[][] byLength = new Berth[LENGTHS][0];
    private final Berth[][] clearByLength = new Berth[LENGTHS][0];

    Chart(TargetView view) {
        size = view.size();
        gap = view.rules().spacing() == Spacing.APART ? 1 : 0;
        marks = new Mark[size.area()];
        for (int cell = 0; cell < marks.length; cell++) {
            marks[cell] = view.mark(size.cellAt(cell));
        }
        for (ShipType type : ShipType.values()) {
            afloat[type.length()] += view.afloat().count(type);
        }
        hits = findHits();
        lengths = findLengths();
        for (int length : lengths) {
            findBerths(length);
        }
    }

    private int[] findHits() {
        int[] found = new int[marks.length];
        int count = 0;
        for (int cell = 0; cell < marks.length; cell++) {
            if (marks[cell] == Mark.HIT) {
                found[count++] = cell;
            }
        }
        return Arrays.copyOf(found, count);
    }

    private int[] findLengths() {
        int[] found = new int[LENGTHS];
        int count = 0;
        for (int length = LENGTHS - 1; length > 0; length--) {
            if (afloat[length] > 0) {
                found[count++] = length;
            }
        }
        return Arrays.copyOf(found, count);
    }

    private void findBerths(int length) {
        int from = berths.size();
        List<Berth> clear = new ArrayList<>(2 * marks.length);
        findBerths(length, false, clear);
        if (length > 1) {
            findBerths(length, true, clear);
        }
        byLength[length] = berths.subList(from, berths.size()).toArray(new Berth[0]);
        clearByLength[length] = clear.toArray(new Berth[0]);
    }

    private void findBerths(int length, boolean vertical, List<Berth> clear) {
        int stride = vertical ? size.width() : 1;
        int rows = vertical ? size.height() - length + 1 : size.height();
        int columns = vertical ? size.width() : size.width() - length + 1;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int first = row * size.width() + column;
                int covered = hitsAlong(first, stride, length);
                // A ship hit on every cell would have been announced sunk.
                if (covered >= 0 && covered < length) {
                    Berth berth = new Berth(berths.size(), length, column, row, vertical, first, stride, covered);
                    if (gap == 0 || !touchesAnotherShip(berth)) {
                        berths.add(berth);
                        (berth.isStruck() ? struck : clear).add(berth);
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

    private boolean touchesAnotherShip(Berth berth) {
        int near = 0;
        for (int hit : hits) {
            if (reaches(berth, hit, 1)) {
                near++;
            }
        }
        return near > berth.hits();
    }

    /** Whether the cell is on the berth, or within a margin around it. */
    boolean reaches(Berth berth, int cell, int margin) {
        int row = cell / size.width();
        int column = cell - row * size.width();
        return row >= berth.row() - margin
                && row <= berth.lastRow() + margin
                && column >= berth.column() - margin
                && column <= berth.lastColumn() + margin;
    }

    Size size() {
        return size;
    }

    /** The cells of water that the rules demand between two ships. */
    int gap() {
        return gap;
    }

    Mark mark(int cell) {
        return marks[cell];
    }

    /** The hits that belong to no wreck. */
    int[] hits() {
        return hits;
    }

    /** The lengths of the ships afloat, longest first and each once. */
    int[] lengths() {
        return lengths;
    }

    int afloat(int length) {
        return afloat[length];
    }

    List<Berth> berths() {
        return berths;
    }

    Berth[] berths(int length) {
        return byLength[length];
    }

    Berth[] clear(int length) {
        return clearByLength[length];
    }

    List<Berth> struck() {
        return struck;
    }

    /** For each of {@link #hits}, the berths that cover it. */
    Berth[][] berthsByHit() {
        Berth[][] byHit = new Berth[hits.length][];
        for (int i = 0; i < hits.length; i++) {
            List<Berth> covering = new ArrayList<>();
            for (Berth berth : struck) {
                if (reaches(berth, hits[i], 0)) {
                    covering.add(berth);
                }
            }
            byHit[i] = covering.toArray(new Berth[0]);
        }
        return byHit;
    }
}
