package battleship.computer;

import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.Mark;
import battleship.game.Rule;
import battleship.game.Sonar;
import battleship.game.TargetView;
import java.util.List;
import java.util.random.RandomGenerator;

/** Shoots at random, then tries the neighbours of a hit, then follows the line. It tries a sonar contact's cells at random. */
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
     * 3 for a cell that extends a line of hits, 2 for another neighbour of a hit, 1 for a cell of a contact, else 0. When a line ends in water on
     * both sides it ran across touching ships, and the neighbours are what remains.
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
