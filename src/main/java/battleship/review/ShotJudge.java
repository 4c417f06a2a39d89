package battleship.review;

import battleship.computer.HardScores;
import battleship.computer.Heatmap;
import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.Mark;
import battleship.game.Rule;
import battleship.game.ShipType;
import battleship.game.TargetView;
import battleship.review.CellRating.Grade;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Judges the cells that one shot could have gone to, given the position and the rest of its salvo. */
final class ShotJudge {
    /** A chance of at least this share of the best one also counts as best, because the chances are estimates. */
    private static final double BEST_SHARE = 0.98;

    private static final double GOOD_QUALITY = 0.75;
    private static final double WEAK_QUALITY = 0.5;

    /** When even the best chance is below this, the shot is a spare one of a salvo and any cell will do. */
    private static final double NEGLIGIBLE_CHANCE = 1e-3;

    /** If this many misses let the sonar cover the whole ocean, it hardly matters where they fall. */
    private static final int FEW_SOUNDINGS = 6;

    private final TargetView view;
    private final Heatmap heatmap;
    private final List<Coordinate> open;
    private final Coordinate likeliest;
    private final boolean bestFollowsHit;
    private final boolean bestFollowsContact;

    /** The quality of each cell, in reading order. A cell gets its best value among several ways of scoring. */
    private final double[] qualities;

    /**
     * @param others the cells of the salvo's other shots; none for a single shot
     * @param inOrder the scores that {@code hard} would have had after the salvo's earlier shots alone
     */
    ShotJudge(TargetView view, Heatmap heatmap, HardScores position, List<Coordinate> others, HardScores inOrder) {
        this.view = view;
        this.heatmap = heatmap;
        Set<Coordinate> taken = new HashSet<>(others);
        open = view.size().cells().stream()
                .filter(cell -> !view.mark(cell).isShot() && !taken.contains(cell))
                .toList();
        likeliest = Collections.max(open, Comparator.comparingDouble(heatmap::chance));
        bestFollowsHit = followsHit(likeliest);
        bestFollowsContact = view.contacts().stream().anyMatch(cells -> cells.contains(likeliest));
        qualities = position.probesBeside(others);
        raiseQualities(heatmap::chance);
        raiseQualities(position.beside(others)::of);
        if (!others.isEmpty()) {
            raiseQualities(inOrder::of);
        }
    }

    /** Rates each cell by its figure divided by the best cell's, and keeps that rating if it is the cell's highest. */
    private void raiseQualities(ToDoubleFunction<Coordinate> figure) {
        double best = open.stream().mapToDouble(figure).max().orElseThrow();
        for (Coordinate cell : open) {
            boolean faultless = isAmongTheBest(cell) || isFreeSearch(cell);
            double share = faultless ? 1 : best > 0 ? figure.applyAsDouble(cell) / best : 0;
            qualities[view.size().indexOf(cell)] = Math.max(quality(cell), share);
        }
    }

    Coordinate likeliest() {
        return likeliest;
    }

    /** The mean quality of all the cells that could have been fired at. */
    double randomQuality() {
        return open.stream().mapToDouble(this::quality).average().orElseThrow();
    }

    /** Judges a cell that has not been fired at. */
    CellRating judge(Coordinate cell) {
        Optional<MistakeKind> fault = quality(cell) < GOOD_QUALITY ? Optional.of(faultOf(cell)) : Optional.empty();
        return new CellRating(cell, gradeOf(cell), fault, heatmap.chance(cell), quality(cell));
    }

    private Grade gradeOf(Coordinate cell) {
        if (isFreeSearch(cell)) {
            return Grade.UNGRADED;
        } else if (isAmongTheBest(cell)) {
            return Grade.BEST;
        }
        return quality(cell) >= GOOD_QUALITY ? Grade.GOOD : quality(cell) >= WEAK_QUALITY ? Grade.WEAK : Grade.POOR;
    }

    private MistakeKind faultOf(Coordinate cell) {
        if (bestFollowsHit && view.size().ring(cell, 1).stream().noneMatch(near -> view.shows(Mark.HIT, near))) {
            return MistakeKind.WOUNDED_SHIP_LEFT;
        } else if (heatmap.isImpossible(cell) && (bestFollowsHit || !bestFollowsContact)) {
            return MistakeKind.NO_SHIP_POSSIBLE;
        } else if (bestFollowsHit) {
            return MistakeKind.WRONG_SIDE_OF_HIT;
        } else if (bestFollowsContact) {
            return MistakeKind.CONTACT_LEFT;
        }
        return isBesideMiss(cell) && !isBesideMiss(likeliest) ? MistakeKind.BESIDE_MISS : MistakeKind.UNLIKELY_AREA;
    }

    /** Whether a ship that has been hit could reach that cell in a straight line. */
    boolean followsHit(Coordinate cell) {
        int longest =
                view.afloat().types().stream().mapToInt(ShipType::length).max().orElseThrow();
        return Stream.of(Direction.values())
                .anyMatch(direction -> IntStream.range(1, longest)
                        .mapToObj(steps -> cell.step(direction, steps))
                        .dropWhile(next -> view.shows(Mark.UNKNOWN, next))
                        .limit(1)
                        .anyMatch(next -> view.shows(Mark.HIT, next)));
    }

    private boolean isBesideMiss(Coordinate cell) {
        return Stream.of(Direction.values()).anyMatch(direction -> view.shows(Mark.MISS, cell.step(direction, 1)));
    }

    /** Whether there is no clue to follow, and the sonar reaches so far that any possible cell will do. */
    private boolean isFreeSearch(Coordinate cell) {
        int heard = 2 * view.rules().get(Rule.SONAR).range() + 1;
        boolean soonCovered = heard > 1 && view.size().area() <= FEW_SOUNDINGS * heard * heard;
        return soonCovered && !bestFollowsHit && !bestFollowsContact && !heatmap.isImpossible(cell);
    }

    private boolean isAmongTheBest(Coordinate cell) {
        double bestChance = heatmap.chance(likeliest);
        return heatmap.chance(cell) >= BEST_SHARE * bestChance || bestChance < NEGLIGIBLE_CHANCE;
    }

    private double quality(Coordinate cell) {
        return qualities[view.size().indexOf(cell)];
    }
}
