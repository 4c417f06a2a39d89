package battleship.computer;

import battleship.game.Coordinate;
import battleship.game.TargetView;
import java.util.ArrayList;
import java.util.List;

/** Gathers distinct unshot cells by their scores, best first, and in reading order among equals. */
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

    /** Adds so many cells, which must remain, and gives all that have been picked. */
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
