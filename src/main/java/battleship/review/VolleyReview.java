package battleship.review;

import battleship.computer.HardScores;
import battleship.computer.HardStrategy;
import battleship.computer.Heatmap;
import battleship.game.Coordinate;
import battleship.game.Player;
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
import java.util.Optional;

/**
 * Rates each shot of a volley with the other shots held fixed, starting with the least likely one. A poor shot is then
 * treated as moved to the best cell, so that two shots are never blamed for overlooking the same cell.
 */
final class VolleyReview {
    private final Volley volley;
    private final Heatmap heatmap;
    private final Map<Coordinate, ShotJudge> judges = new HashMap<>();

    VolleyReview(Volley volley, TargetView before, HardStrategy hard) {
        this.volley = volley;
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

    /** The ratings, in the order of firing. */
    List<ShotReview> ratings(int volleyIndex, Player player) {
        return volley.shots().stream()
                .map(shot -> rating(volleyIndex, shot, player))
                .toList();
    }

    private ShotReview rating(int volleyIndex, Shot shot, Player player) {
        ShotJudge judge = judgeOf(shot);
        CellRating rating = judge.judge(shot.cell());
        Coordinate best = rating.grade() == Grade.BEST ? shot.cell() : judge.likeliest();
        if (player instanceof Player.Computer computer) {
            // The rival knows more than the position shows, so its shots count as the best ones.
            double quality = computer.level().remembers() ? 1 : rating.quality();
            rating = new CellRating(shot.cell(), Grade.UNGRADED, Optional.empty(), rating.chance(), quality);
        }
        return new ShotReview(
                volleyIndex,
                volley.shooter(),
                shot,
                rating,
                judge.randomQuality(),
                !judge.followsHit(shot.cell()),
                best,
                heatmap.chance(best),
                heatmap.isImpossible(shot.cell()),
                heatmap.isExact());
    }

    ShotJudge judgeOf(Shot shot) {
        return Objects.requireNonNull(judges.get(shot.cell()), "Not a shot of this volley");
    }
}
