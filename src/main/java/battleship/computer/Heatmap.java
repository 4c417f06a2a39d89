package battleship.computer;

import battleship.computer.odds.CandidatePlace;
import battleship.computer.odds.Candidates;
import battleship.computer.odds.Odds;
import battleship.computer.odds.WorkLimits;
import battleship.game.Coordinate;
import battleship.game.Mark;
import battleship.game.TargetView;
import java.util.List;

/** The chance that a shot hits, cell by cell, all legal layouts being equally likely. A view always gives the same. */
public final class Heatmap {
    private static final WorkLimits LIMITS = new WorkLimits(200_000, 3, 2_000);

    private final TargetView view;
    private final double[] chances;
    private final boolean[] possible;
    private final boolean exact;

    private Heatmap(TargetView view, Candidates candidates, Odds odds) {
        this.view = view;
        chances = new double[view.size().area()];
        possible = new boolean[chances.length];
        exact = odds.isExact();
        for (CandidatePlace place : candidates.all()) {
            for (int i = 0; i < place.length(); i++) {
                int cell = place.cell(i);
                if (candidates.mark(cell) == Mark.UNKNOWN && !odds.rulesOut(place)) {
                    chances[cell] = Math.min(chances[cell] + odds.of(place), 1);
                    possible[cell] = true;
                }
            }
        }
    }

    public static Heatmap of(TargetView view) {
        Candidates candidates = new Candidates(view);
        return new Heatmap(view, candidates, Odds.of(candidates, LIMITS));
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
        return new CellPicker(view).pick(chances, Math.min(count, view.unshotCount()));
    }
}
