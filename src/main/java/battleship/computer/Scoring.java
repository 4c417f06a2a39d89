package battleship.computer;

import java.util.Arrays;

/** How much {@link Hard} wants each cell. The constants were tuned by self-play against uniformly drawn fleets. */
final class Scoring {
    private static final double PLAN_IN_SEARCH = 0.7;

    private static final double PLAN_IN_CHASE = 0.5;
    private static final double DISCOVERY_IN_CHASE = 0.7;
    private static final double CHASE_ALONE = 0.5;
    private static final double CHASE_WITH_SEARCH = 4.5;

    private static final double SPECK_DISCOUNT = 0.8;
    private static final double BORDER_FLOOR = 0.2;

    private Scoring() {}

    static double[] of(Chart chart, double[] chances) {
        Prospects prospects = new Prospects(chart, chances);
        if (chart.gap() > 0) {
            return chart.afloat(1) > 0 ? apartAmongSpecks(prospects) : apart(prospects);
        }
        return chart.hits().length == 0 ? searching(prospects) : chasing(prospects);
    }

    private static double[] searching(Prospects prospects) {
        double[] search = prospects.search();
        double[] plan = prospects.plan(search);
        double[] scores = new double[search.length];
        Arrays.setAll(scores, cell -> search[cell] + PLAN_IN_SEARCH * plan[cell]);
        return scores;
    }

    /**
     * A hit ship cannot flee, so there is no hurry. Shots that the search needs anyway may show its direction for free,
     * and the best cells are those that serve both ends.
     */
    private static double[] chasing(Prospects prospects) {
        double[] search = prospects.search();
        double[] plan = prospects.plan(search);
        double[] discovery = prospects.discovery();
        double[] chase = prospects.chase();
        double[] scores = new double[search.length];
        Arrays.setAll(
                scores,
                cell -> search[cell]
                        + PLAN_IN_CHASE * plan[cell]
                        + DISCOVERY_IN_CHASE * discovery[cell]
                        + chase[cell] * (CHASE_ALONE + CHASE_WITH_SEARCH * search[cell]));
        return scores;
    }

    /** A wreck shows the water around it, so here a hit ship is worth sinking at once. */
    private static double[] apart(Prospects prospects) {
        double[] discovery = prospects.discovery();
        double[] plan = prospects.plan(discovery);
        double[] chase = prospects.chase();
        double[] scores = new double[chase.length];
        Arrays.setAll(scores, cell -> chase[cell] + discovery[cell] + PLAN_IN_SEARCH * plan[cell]);
        return scores;
    }

    /**
     * One-cell ships force a shot at nearly every cell that no wreck shows to be water. So the long ships come first,
     * and a cell that is likely to border a ship can wait, in the hope of being cleared for free.
     */
    private static double[] apartAmongSpecks(Prospects prospects) {
        double[] discovery = prospects.discovery();
        double[] chase = prospects.chase();
        double[] speck = prospects.speck();
        double[] bordering = prospects.bordering();
        double[] scores = new double[chase.length];
        Arrays.setAll(
                scores,
                cell -> (chase[cell] + discovery[cell] - SPECK_DISCOUNT * speck[cell])
                        / (BORDER_FLOOR + bordering[cell]));
        return scores;
    }
}
