package battleship.review;

import battleship.game.Coordinate;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The method that a player's searching shots show. */
public enum Search {
    /** They keep to one colour of a chessboard, or to every third or fourth diagonal. */
    IN_A_PATTERN,
    /** They have no pattern, and are hardly better than random ones. */
    AT_RANDOM,
    OTHER;

    /** Fewer shots show no pattern. */
    private static final int SHORTEST = 5;

    /** Among fewer shots, one slip would make a pattern look random. */
    private static final int SHORTEST_AT_RANDOM = 7;

    /** A pattern is looked for in so many first shots, since a long search has to fill its gaps. */
    private static final int OPENING = 20;

    private static final int WIDEST_STEP = 4;

    /** A pattern survives a slip or two. */
    private static final double SHARE_IN_PATTERN = 0.85;

    /** A search is random if it lost more than this share of what random cells in doubt would have. */
    private static final double LOSS_AT_RANDOM = 0.8;

    static Search of(Summary summary) {
        List<ShotReview> shots = summary.those(shot -> !shot.choice().finishing());
        List<Coordinate> opening = shots.stream()
                .filter(shot -> !followsAHit(shot, summary))
                .limit(OPENING)
                .map(shot -> shot.shot().cell())
                .toList();
        if (opening.size() >= SHORTEST
                && IntStream.rangeClosed(2, WIDEST_STEP)
                        .anyMatch(step -> keepToDiagonals(opening, step, 1) || keepToDiagonals(opening, step, -1))) {
            return IN_A_PATTERN;
        }
        double lost = shots.stream()
                .mapToDouble(shot -> 1 - shot.cellRating().quality())
                .sum();
        double lostAtRandom = shots.stream()
                .mapToDouble(shot -> 1 - shot.choice().qualityInDoubt())
                .sum();
        return opening.size() >= SHORTEST_AT_RANDOM && lost > LOSS_AT_RANDOM * lostAtRandom ? AT_RANDOM : OTHER;
    }

    /** A salvo's spare shots beside a hit are rated as a search, but break no pattern. */
    private static boolean followsAHit(ShotReview shot, Summary summary) {
        Coordinate cell = shot.shot().cell();
        return summary.ratings().stream()
                .filter(earlier -> earlier.volley() < shot.volley()
                        && earlier.shot().result().isHit())
                .map(earlier -> earlier.shot().cell())
                .anyMatch(hit -> Math.abs(hit.column() - cell.column()) + Math.abs(hit.row() - cell.row()) == 1);
    }

    private static boolean keepToDiagonals(List<Coordinate> cells, int step, int slope) {
        long most = Collections.max(cells.stream()
                .collect(Collectors.groupingBy(
                        cell -> Math.floorMod(cell.column() + slope * cell.row(), step), Collectors.counting()))
                .values());
        return most >= SHARE_IN_PATTERN * cells.size();
    }
}
