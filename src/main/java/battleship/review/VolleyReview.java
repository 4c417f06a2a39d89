package battleship.review;

import battleship.computer.HardScores;
import battleship.computer.HardStrategy;
import battleship.computer.Heatmap;
import battleship.game.Coordinate;
import battleship.game.Shot;
import battleship.game.TargetView;
import battleship.game.Volley;
import battleship.review.CellRating.Grade;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Judges each shot of a volley as if the others were settled, the least likely shot first. A poor one is then taken as
 * moved to its best cell, so that two shots are never blamed for missing the same one.
 */
final class VolleyReview {
    private final Volley volley;
    private final TargetView before;
    private final Heatmap heatmap;
    private final Map<Coordinate, ShotJudge> judges = new HashMap<>();

    VolleyReview(Volley volley, TargetView before, HardStrategy hard) {
        this.volley = volley;
        this.before = before;
        heatmap = Heatmap.of(before);
        HardScores scores = hard.scores(before);
        List<HardScores> inOrder = scores.along(volley.cells());
        List<Coordinate> salvo = new ArrayList<>(volley.cells());
        salvo.sort(Comparator.comparingDouble(heatmap::chance));
        for (Coordinate cell : List.copyOf(salvo)) {
            salvo.remove(cell);
            ShotJudge judge = new ShotJudge(
                    before, heatmap, scores, salvo, inOrder.get(volley.cells().indexOf(cell)));
            judges.put(cell, judge);
            salvo.add(judge.judge(cell).grade() == Grade.POOR ? judge.likeliest() : cell);
        }
    }

    /** In the order of firing. The rival's are trusted: it knew more of the player than the position shows. */
    List<ShotReview> ratings(int volleyIndex, boolean byRival) {
        List<ShotReview> ratings = new ArrayList<>();
        for (Shot shot : volley.shots()) {
            ShotJudge judge = judgeOf(shot);
            CellRating cellRating = judge.judge(shot.cell());
            Coordinate best = cellRating.grade() == Grade.BEST ? shot.cell() : judge.likeliest();
            boolean trusted = byRival && !heatmap.isImpossible(shot.cell());
            ratings.add(new ShotReview(
                    volleyIndex,
                    before.shotCount() + ratings.size() + 1,
                    volley.shooter(),
                    shot,
                    trusted ? cellRating.trusted() : cellRating,
                    judge.choice(shot.cell()),
                    best,
                    heatmap.chance(best),
                    heatmap.isImpossible(shot.cell()),
                    heatmap.isExact(),
                    trusted && cellRating.grade() == Grade.POOR));
        }
        return List.copyOf(ratings);
    }

    ShotJudge judgeOf(Shot shot) {
        return Objects.requireNonNull(judges.get(shot.cell()), "Not a shot of this volley");
    }
}
