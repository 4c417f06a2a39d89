package battleship.computer;

import battleship.game.Mark;
import battleship.game.ShipType;
import battleship.game.Size;
import battleship.game.Spacing;
import battleship.game.TargetView;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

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
        hits = IntStream.range(0, marks.length)
                .filter(cell -> marks[cell] == Mark.HIT)
                .toArray();
        lengths = view.afloat().types().stream()
                .mapToInt(ShipType::length)
                .distinct()
                .toArray();
        Survey survey = new Survey(size, marks, hits, gap);
        for (int length : lengths) {
            file(length, survey.berths(length));
        }
    }

    private void file(int length, List<Berth> found) {
        List<Berth> clear = new ArrayList<>(found.size());
        for (Berth berth : found) {
            (berth.isStruck() ? struck : clear).add(berth);
        }
        berths.addAll(found);
        byLength[length] = found.toArray(new Berth[0]);
        clearByLength[length] = clear.toArray(new Berth[0]);
    }

    /** The cells that a ship in this berth denies to the others: its own, and the gap around them. */
    int[] reach(Berth berth) {
        int left = Math.max(berth.column() - gap, 0);
        int top = Math.max(berth.row() - gap, 0);
        int right = Math.min(berth.lastColumn() + gap, size.width() - 1);
        int bottom = Math.min(berth.lastRow() + gap, size.height() - 1);
        int[] cells = new int[(right - left + 1) * (bottom - top + 1)];
        int count = 0;
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                cells[count++] = row * size.width() + column;
            }
        }
        return cells;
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

    /** For each of {@link #hits}, the berths that cover it. */
    Berth[][] berthsByHit() {
        Berth[][] byHit = new Berth[hits.length][];
        for (int i = 0; i < hits.length; i++) {
            List<Berth> covering = new ArrayList<>();
            for (Berth berth : struck) {
                if (berth.isNear(size.cellAt(hits[i]), 0)) {
                    covering.add(berth);
                }
            }
            byHit[i] = covering.toArray(new Berth[0]);
        }
        return byHit;
    }
}
