package battleship.computer;

import battleship.game.Coordinate;
import battleship.game.Mark;
import battleship.game.TargetView;
import java.util.List;

/** The chance that a shot hits, cell by cell, all legal layouts being equally likely. A view always gives the same. */
public final class Heatmap {
    private static final Effort EFFORT = new Effort(200_000, 3, 2_000);

    private final TargetView view;
    private final double[] chances;
    private final boolean[] possible;
    private final boolean exact;

    private Heatmap(TargetView view, Chart chart, Odds odds) {
        this.view = view;
        chances = new double[view.size().area()];
        possible = new boolean[chances.length];
        exact = odds.isExact();
        for (Berth berth : chart.berths()) {
            for (int i = 0; i < berth.length(); i++) {
                int cell = berth.cell(i);
                if (chart.mark(cell) == Mark.UNKNOWN && !odds.rulesOut(berth)) {
                    chances[cell] = Math.min(chances[cell] + odds.of(berth), 1);
                    possible[cell] = true;
                }
            }
        }
    }

    public static Heatmap of(TargetView view) {
        Chart chart = new Chart(view);
        return new Heatmap(view, chart, Odds.of(chart, EFFORT));
    }

    /** From 0 to 1; 0 for a cell already shot. */
    public double chance(Coordinate cell) {
        return chances[view.size().indexOf(cell)];
    }

    /** Whether it is proven that a shot there cannot hit. An estimate that comes out at zero is no proof. */
    public boolean isImpossible(Coordinate cell) {
        return !possible[view.size().indexOf(cell)];
    }

    /** Whether every layout was counted, as on small oceans and in endgames. Otherwise the chances are estimates. */
    public boolean isExact() {
        return exact;
    }

    /** The likeliest unshot cells, best first; fewer if fewer remain. */
    public List<Coordinate> best(int count) {
        return Picker.best(view, chances, Math.min(count, view.unshotCount()));
    }
}
