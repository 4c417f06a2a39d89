package battleship.computer;

import battleship.game.Coordinate;
import battleship.game.TargetView;
import java.util.List;
import java.util.random.RandomGenerator;

/** Fires where a ship is likeliest. */
final class Hard implements Strategy {
    private static final Effort EFFORT = new Effort(500, 2, 1_000);

    @Override
    public List<Coordinate> aim(TargetView view, int shots, RandomGenerator random) {
        Chart chart = new Chart(view);
        Odds odds = Odds.of(chart, EFFORT);
        double[] scores = new double[view.size().area()];
        for (Berth berth : chart.berths()) {
            berth.addTo(scores, odds.of(berth));
        }
        for (int cell = 0; cell < scores.length; cell++) {
            scores[cell] *= 1 + random.nextDouble(1e-6);
        }
        return Ranking.best(view, scores, shots);
    }
}
