package battleship.review;

import battleship.computer.HardScores;
import battleship.computer.Heatmap;
import battleship.game.Coordinate;
import battleship.game.Mark;
import battleship.game.TargetView;
import battleship.review.CellRating.Grade;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** Judges the cells that one shot could have gone to, given the position and the rest of its salvo. */
final class ShotJudge {
    /** Estimated chances this close to the best may differ from it by their error alone. */
    private static final double BEST_SHARE = 0.98;

    /** A cell is poor when it has less than this share of the best chance, of the best score and of the best probe. */
    private static final double GOOD_QUALITY = 0.5;

    /** Below the chance of one cell in the largest ocean: only the spare shots of a salvo have no more to gain. */
    private static final double NEGLIGIBLE_CHANCE = 1e-3;

    private final TargetView view;
    private final Heatmap heatmap;
    private final List<Coordinate> open;
    private final Coordinate likeliest;
    private final MistakeFinder finder;

    /** By cell in reading order. */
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
        finder = new MistakeFinder(view, heatmap, open, likeliest);
        qualities = position.probesBeside(others);
        raiseQualities(heatmap::chance);
        raiseQualities(position.beside(others)::of);
        if (!others.isEmpty()) {
            raiseQualities(inOrder::of);
        }
    }

    /** To each cell's share of the best figure. */
    private void raiseQualities(ToDoubleFunction<Coordinate> figure) {
        double best = open.stream().mapToDouble(figure).max().orElseThrow();
        for (Coordinate cell : open) {
            double share = isAmongTheBest(cell) ? 1 : best > 0 ? figure.applyAsDouble(cell) / best : 0;
            qualities[view.size().indexOf(cell)] = Math.max(quality(cell), share);
        }
    }

    Coordinate likeliest() {
        return likeliest;
    }

    /** For a cell that has not been fired at. */
    CellRating judge(Coordinate cell) {
        double quality = quality(cell);
        Grade grade = isAmongTheBest(cell) ? Grade.BEST : quality >= GOOD_QUALITY ? Grade.GOOD : Grade.POOR;
        Optional<MistakeKind> mistake = grade == Grade.POOR ? Optional.of(finder.kindOf(cell)) : Optional.empty();
        return new CellRating(cell, grade, mistake, heatmap.chance(cell), quality);
    }

    /** How firing at that cell compares with firing at random. */
    Choice choice(Coordinate cell) {
        // Nobody searching at random fires at the water that the board shows as such.
        List<Coordinate> inDoubt =
                open.stream().filter(it -> view.mark(it) == Mark.UNKNOWN).toList();
        Set<MistakeKind> kinds = quality(cell) < 1 ? finder.kindsOf(cell) : Set.of();
        // Nor does anybody follow up a hit at random, so there no kind is put down to accident.
        boolean byAccident = !kinds.isEmpty() && !finder.isFinishing();
        return new Choice(
                finder.isFinishing(),
                meanQuality(open),
                meanQuality(inDoubt),
                kinds,
                byAccident ? sharesOfLoss(inDoubt) : Map.of());
    }

    private double meanQuality(List<Coordinate> cells) {
        return cells.stream().mapToDouble(this::quality).average().orElse(1);
    }

    private Map<MistakeKind, Double> sharesOfLoss(List<Coordinate> cells) {
        double lost = cells.size() * (1 - meanQuality(cells));
        Map<MistakeKind, Double> kinds = new EnumMap<>(MistakeKind.class);
        for (Coordinate cell : cells) {
            double loss = 1 - quality(cell);
            if (loss > 0 && lost > 0) {
                finder.kindsOf(cell).forEach(kind -> kinds.merge(kind, loss / lost, Double::sum));
            }
        }
        return kinds;
    }

    private boolean isAmongTheBest(Coordinate cell) {
        double bestChance = heatmap.chance(likeliest);
        return heatmap.chance(cell) >= BEST_SHARE * bestChance || bestChance < NEGLIGIBLE_CHANCE;
    }

    private double quality(Coordinate cell) {
        return qualities[view.size().indexOf(cell)];
    }
}
