package battleship.review;

import battleship.computer.Heatmap;
import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.Mark;
import battleship.game.ShipType;
import battleship.game.ShotResult;
import battleship.game.TargetView;
import java.util.Arrays;
import java.util.stream.Stream;

/** What is wrong with a poor cell. */
public enum MistakeKind {
    /** The results so far prove that it is water. */
    NO_SHIP_POSSIBLE,
    /** An earlier miss heard no ship that near, and a shot there has little to tell. */
    CLEARED_BY_SONAR,
    /** It lies in a gap shorter, both ways, than every ship afloat. */
    GAP_TOO_SMALL,
    /** It is next to a hit, but the ship is much likelier to go on in another direction. */
    WRONG_SIDE_OF_HIT,
    /** It leaves a wounded ship for a cell that does little for the search either. */
    WOUNDED_SHIP_LEFT,
    /** It leaves a sonar contact for a cell that does little for the search either. */
    CONTACT_LEFT,
    /** A ship could be there, but is much likelier elsewhere. */
    LIKELIER_AREA_IGNORED;

    /** The kind for a cell that is known to be poor, and has not been fired at. */
    static MistakeKind of(Coordinate cell, Coordinate best, TargetView view, Heatmap heatmap) {
        if (view.mark(cell) == Mark.DEDUCED) {
            return isClearedBySonar(cell, view) ? CLEARED_BY_SONAR : NO_SHIP_POSSIBLE;
        }
        boolean bestFollowsAHit = isBesideAHit(best, view);
        if (bestFollowsAHit && isBesideAHit(cell, view)) {
            return WRONG_SIDE_OF_HIT;
        }
        if (heatmap.isImpossible(cell)) {
            return longestGap(cell, view) < shortestAfloat(view) ? GAP_TOO_SMALL : NO_SHIP_POSSIBLE;
        }
        if (!bestFollowsAHit) {
            return isInAContact(best, view) && !isInAContact(cell, view) ? CONTACT_LEFT : LIKELIER_AREA_IGNORED;
        }
        // A shot at a hit's corner was meant for that ship too.
        return isAtTheCornerOfAHit(cell, view) ? WRONG_SIDE_OF_HIT : WOUNDED_SHIP_LEFT;
    }

    private static boolean isClearedBySonar(Coordinate cell, TargetView view) {
        return view.shots().stream()
                .anyMatch(shot -> shot.result() instanceof ShotResult.Miss miss
                        && shot.cell().kingMovesTo(cell) < miss.distance());
    }

    private static boolean isInAContact(Coordinate cell, TargetView view) {
        return view.contacts().stream().anyMatch(cells -> cells.contains(cell));
    }

    private static boolean isBesideAHit(Coordinate cell, TargetView view) {
        return Arrays.stream(Direction.values()).anyMatch(side -> view.shows(Mark.HIT, cell.step(side, 1)));
    }

    private static boolean isAtTheCornerOfAHit(Coordinate cell, TargetView view) {
        return Stream.of(cell.step(Direction.UP, 1), cell.step(Direction.DOWN, 1))
                .flatMap(row -> Stream.of(row.step(Direction.LEFT, 1), row.step(Direction.RIGHT, 1)))
                .anyMatch(corner -> view.shows(Mark.HIT, corner));
    }

    private static int longestGap(Coordinate cell, TargetView view) {
        int across = openCells(cell, Direction.LEFT, view) + 1 + openCells(cell, Direction.RIGHT, view);
        int down = openCells(cell, Direction.UP, view) + 1 + openCells(cell, Direction.DOWN, view);
        return Math.max(across, down);
    }

    /** How many cells follow in that direction before the edge, known water or a wreck. */
    private static int openCells(Coordinate from, Direction direction, TargetView view) {
        Coordinate next = from.step(direction, 1);
        boolean open = view.shows(Mark.UNKNOWN, next) || view.shows(Mark.HIT, next);
        return open ? 1 + openCells(next, direction, view) : 0;
    }

    private static int shortestAfloat(TargetView view) {
        return view.afloat().types().stream().mapToInt(ShipType::length).min().orElseThrow();
    }
}
