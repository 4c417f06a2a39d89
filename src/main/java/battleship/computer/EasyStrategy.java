package battleship.computer;

import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.Mark;
import battleship.game.Rule;
import battleship.game.Sonar;
import battleship.game.TargetView;
import java.util.List;
import java.util.random.RandomGenerator;

/** Shoots at random, then tries the neighbours of a hit, then follows the line of hits. */
final class EasyStrategy implements Strategy {
    @Override
    public List<Coordinate> aim(TargetView view, int shots, RandomGenerator random) {
        double[] scores = new double[view.size().area()];
        boolean sonar = view.rules().get(Rule.SONAR) != Sonar.OFF;
        for (Coordinate cell : view.size().cells()) {
            int rank = sonar && view.mark(cell) == Mark.DEDUCED ? -1 : chaseRank(view, cell);
            scores[view.size().indexOf(cell)] = rank + random.nextDouble();
        }
        return new CellPicker(view).pick(scores, shots);
    }

    /**
     * How urgent a cell is: 3 if it extends a line of hits, 2 if it is next to a hit, 1 if it is in a sonar contact,
     * and otherwise 0. A line that ends in water on both sides ran across touching ships, so its neighbours are tried
     * next.
     */
    static int chaseRank(TargetView view, Coordinate cell) {
        int chaseRank = view.contacts().stream().anyMatch(cells -> cells.contains(cell)) ? 1 : 0;
        for (Direction direction : Direction.values()) {
            Coordinate next = cell.step(direction, 1);
            Coordinate beyond = cell.step(direction, 2);
            if (view.shows(Mark.HIT, next)) {
                boolean line =
                        view.shows(Mark.HIT, beyond) && view.typeHitAt(next).equals(view.typeHitAt(beyond));
                chaseRank = Math.max(chaseRank, line ? 3 : 2);
            }
        }
        return chaseRank;
    }
}
