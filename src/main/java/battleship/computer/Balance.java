package battleship.computer;

import battleship.game.Mark;
import java.util.Arrays;

/**
 * Rough odds for any position, however tangled. The weights of the berths are scaled again and again until each length
 * has its number of ships, each hit is covered once, and every other cell is covered or empty.
 */
final class Balance {
    private static final int ROUNDS = 60;

    private final Chart chart;
    private final double[] weights;
    private final double[] emptiness;

    private Balance(Chart chart) {
        this.chart = chart;
        weights = new double[chart.berths().size()];
        Arrays.fill(weights, 1);
        emptiness = new double[chart.size().area()];
        double water = 1 - chart.fullness();
        Arrays.setAll(emptiness, cell -> chart.mark(cell) == Mark.HIT ? 0 : water);
    }

    static Odds strike(Chart chart) {
        Balance balance = new Balance(chart);
        balance.scaleToShips();
        for (int round = 0; round < ROUNDS; round++) {
            balance.scaleToCells();
            balance.scaleToShips();
        }
        return new Odds(balance.weights, Odds.Certainty.SAMPLED);
    }

    private void scaleToShips() {
        for (int length : chart.lengths()) {
            double total = 0;
            for (Berth berth : chart.berths(length)) {
                total += weights[berth.id()];
            }
            for (Berth berth : chart.berths(length)) {
                weights[berth.id()] *= chart.afloat(length) / total;
            }
        }
    }

    private void scaleToCells() {
        double[] filled = emptiness.clone();
        for (Berth berth : chart.berths()) {
            berth.addTo(filled, weights[berth.id()]);
        }
        double[] factor = new double[filled.length];
        for (int cell = 0; cell < filled.length; cell++) {
            // A berth takes the factors of all its cells at once, so whole corrections would overshoot.
            factor[cell] = 1 / Math.sqrt(Math.sqrt(Math.max(filled[cell], Chances.SLIM)));
            emptiness[cell] *= factor[cell];
        }
        for (Berth berth : chart.berths()) {
            for (int i = 0; i < berth.length(); i++) {
                weights[berth.id()] *= factor[berth.cell(i)];
            }
        }
    }
}
