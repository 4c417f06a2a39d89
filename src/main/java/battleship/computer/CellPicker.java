package battleship.computer;

import battleship.game.Coordinate;
import battleship.game.TargetView;
import java.util.ArrayList;
import java.util.List;

/** Picks the unshot cells with the highest scores, each only once. Ties go to the first in reading order. */
final class CellPicker {
    private final TargetView view;
    private final boolean[] taken;
    private final List<Coordinate> cells = new ArrayList<>();

    CellPicker(TargetView view) {
        this.view = view;
        taken = new boolean[view.size().area()];
        for (int cell = 0; cell < taken.length; cell++) {
            taken[cell] = view.mark(view.size().cellAt(cell)).isShot();
        }
    }

    /** Picks that many more cells, and returns all that have been picked so far. */
    List<Coordinate> pick(double[] scores, int count) {
        for (int i = 0; i < count; i++) {
            int best = highest(scores);
            taken[best] = true;
            cells.add(view.size().cellAt(best));
        }
        return List.copyOf(cells);
    }

    private int highest(double[] scores) {
        int best = -1;
        for (int cell = 0; cell < scores.length; cell++) {
            if (!taken[cell] && (best < 0 || scores[cell] > scores[best])) {
                best = cell;
            }
        }
        if (best < 0) {
            throw new IllegalArgumentException("Only " + cells.size() + " cells remain");
        }
        return best;
    }
}
