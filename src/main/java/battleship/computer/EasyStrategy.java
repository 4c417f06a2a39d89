package battleship.computer;

import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.Mark;
import battleship.game.TargetView;
import java.util.List;
import java.util.random.RandomGenerator;

/** Shoots at random, then tries the neighbours of a hit, then follows the line. */
final class EasyStrategy implements Strategy {
    @Override
    public List<Coordinate> aim(TargetView view, int shots, RandomGenerator random) {
        double[] scores = new double[view.size().area()];
        for (int cell = 0; cell < scores.length; cell++) {
            scores[cell] = chaseRank(view, view.size().cellAt(cell)) + random.nextDouble();
        }
        return new CellPicker(view).pick(scores, shots);
    }

    /**
     * 2 for a cell that extends a line of hits, 1 for another neighbour of a hit, else 0. When a line ends in water on
     * both sides it ran across touching ships, and the neighbours are what remains.
     */
    static int chaseRank(TargetView view, Coordinate cell) {
        int chaseRank = 0;
        for (Direction direction : Direction.values()) {
            if (view.shows(Mark.HIT, cell.step(direction, 1))) {
                chaseRank = Math.max(chaseRank, view.shows(Mark.HIT, cell.step(direction, 2)) ? 2 : 1);
            }
        }
        return chaseRank;
    }
}
