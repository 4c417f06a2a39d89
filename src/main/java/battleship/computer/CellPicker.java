package battleship.computer;

import battleship.game.Coordinate;
import battleship.game.Size;
import battleship.game.TargetView;
import java.util.ArrayList;
import java.util.List;

/** Gathers distinct unshot cells by their scores, best first, and in reading order among equals. */
final class CellPicker {
    private final Size size;
    private final boolean[] shot;
    private final boolean[] picked;
    private final List<Coordinate> cells = new ArrayList<>();

    CellPicker(TargetView view) {
        size = view.size();
        shot = new boolean[size.area()];
        picked = new boolean[size.area()];
        for (int cell = 0; cell < shot.length; cell++) {
            shot[cell] = view.mark(size.cellAt(cell)).isShot();
        }
    }

    static List<Coordinate> best(TargetView view, double[] scores, int count) {
        CellPicker picker = new CellPicker(view);
        picker.pick(scores, count);
        return picker.cells();
    }

    /** Adds so many cells, which must remain. */
    void pick(double[] scores, int count) {
        for (int i = 0; i < count; i++) {
            int best = highest(scores);
            picked[best] = true;
            cells.add(size.cellAt(best));
        }
    }

    private int highest(double[] scores) {
        int best = -1;
        for (int cell = 0; cell < scores.length; cell++) {
            if (!shot[cell] && !picked[cell] && (best < 0 || scores[cell] > scores[best])) {
                best = cell;
            }
        }
        if (best < 0) {
            throw new IllegalArgumentException("Only " + cells.size() + " cells remain");
        }
        return best;
    }

    int count() {
        return cells.size();
    }

    List<Coordinate> cells() {
        return List.copyOf(cells);
    }
}
