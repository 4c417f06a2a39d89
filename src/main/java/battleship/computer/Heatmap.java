package battleship.computer;

import battleship.computer.odds.Candidate;
import battleship.computer.odds.Candidates;
import battleship.computer.odds.Odds;
import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Mark;
import battleship.game.TargetView;
import java.util.Arrays;
import java.util.List;

/**
 * The chance that a shot hits, for each cell, if all legal layouts are equally likely. A view always gives the same
 * map.
 */
public final class Heatmap {
    /** With these limits, about half the positions of a 10x10 game are counted exactly. */
    private static final Odds.Limits LIMITS = new Odds.Limits(200_000, 3, 2_000);

    private final TargetView view;
    private final double[] chances;
    private final boolean[] possible;
    private final boolean exact;

    private Heatmap(TargetView view, Candidates candidates, Odds odds) {
        this.view = view;
        chances = new double[view.size().area()];
        possible = new boolean[chances.length];
        exact = odds.isExact();
        for (Candidate candidate : candidates.all()) {
            for (int i = 0; i < candidate.length(); i++) {
                int cell = candidate.cell(i);
                if (candidates.mark(cell) == Mark.UNKNOWN && !odds.rulesOut(candidate)) {
                    chances[cell] = Math.min(chances[cell] + odds.of(candidate), 1);
                    possible[cell] = true;
                }
            }
        }
    }

    private Heatmap(List<Fleet> fleets) {
        view = TargetView.unexplored(fleets.get(0).rules());
        chances = view.size().cells().stream()
                .mapToDouble(cell -> fleets.stream()
                                .filter(fleet -> fleet.shipAt(cell).isPresent())
                                .count()
                        / (double) fleets.size())
                .toArray();
        possible = new boolean[chances.length];
        Arrays.fill(possible, true);
        exact = true;
    }

    /** For each cell, the share of those fleets that have a ship on it. They must all be on oceans of one size. */
    public static Heatmap ofFleets(List<Fleet> fleets) {
        return new Heatmap(fleets);
    }

    public static Heatmap of(TargetView view) {
        Candidates candidates = new Candidates(view);
        return new Heatmap(view, candidates, Odds.of(candidates, LIMITS));
    }

    /** The chance is from 0 to 1, and 0 for a cell that was already shot. */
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
