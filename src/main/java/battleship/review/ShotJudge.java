package battleship.review;

import battleship.computer.HardScores;
import battleship.computer.Heatmap;
import battleship.game.Coordinate;
import battleship.game.TargetView;
import battleship.review.CellRating.Grade;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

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
    private final HardScores scores;
    private final Coordinate likeliest;
    private final double bestScore;
    private final double[] probes;

    /** @param others the cells of the salvo's other shots; none for a single shot */
    ShotJudge(TargetView view, Heatmap heatmap, HardScores position, List<Coordinate> others) {
        this.view = view;
        this.heatmap = heatmap;
        scores = position.beside(others);
        probes = position.probesBeside(others);
        Set<Coordinate> taken = new HashSet<>(others);
        List<Coordinate> open = view.size().cells().stream()
                .filter(cell -> !view.mark(cell).isShot() && !taken.contains(cell))
                .toList();
        likeliest = Collections.max(open, Comparator.comparingDouble(heatmap::chance));
        bestScore = open.stream().mapToDouble(scores::of).max().orElseThrow();
    }

    Coordinate likeliest() {
        return likeliest;
    }

    /** For a cell that has not been fired at. */
    CellRating judge(Coordinate cell) {
        double chance = heatmap.chance(cell);
        double bestChance = heatmap.chance(likeliest);
        if (chance >= BEST_SHARE * bestChance || bestChance < NEGLIGIBLE_CHANCE) {
            return new CellRating(cell, Grade.BEST, Optional.empty(), chance, 1);
        }
        double shareOfScore = bestScore > 0 ? Math.min(scores.of(cell) / bestScore, 1) : 0;
        double probe = probes[view.size().indexOf(cell)];
        double quality = Math.max(chance / bestChance, Math.max(shareOfScore, probe));
        return quality >= GOOD_QUALITY
                ? new CellRating(cell, Grade.GOOD, Optional.empty(), chance, quality)
                : new CellRating(
                        cell, Grade.POOR, Optional.of(MistakeKind.of(cell, likeliest, view, heatmap)), chance, quality);
    }
}
