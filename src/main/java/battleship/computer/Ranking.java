package battleship.computer;

import battleship.game.Coordinate;
import battleship.game.TargetView;
import java.util.ArrayList;
import java.util.List;

/** Turns scores by cell into a choice of cells. */
final class Ranking {
    private Ranking() {}

    /** The unshot cells with the highest scores, best first, in reading order among equals; fewer if fewer remain. */
    static List<Coordinate> best(TargetView view, double[] scores, int count) {
        boolean[] taken = new boolean[scores.length];
        for (int cell = 0; cell < scores.length; cell++) {
            taken[cell] = view.mark(view.size().cellAt(cell)).isShot();
        }
        List<Coordinate> best = new ArrayList<>();
        while (best.size() < Math.min(count, view.unshotCount())) {
            int cell = highest(scores, taken);
            taken[cell] = true;
            best.add(view.size().cellAt(cell));
        }
        return best;
    }

    static int highest(double[] scores, boolean[] taken) {
        int best = -1;
        for (int cell = 0; cell < scores.length; cell++) {
            if (!taken[cell] && (best < 0 || scores[cell] > scores[best])) {
                best = cell;
            }
        }
        return best;
    }
}
