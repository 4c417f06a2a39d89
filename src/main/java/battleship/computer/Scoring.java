package battleship.computer;

import battleship.computer.odds.Candidates;
import battleship.computer.odds.Probability;
import java.util.Arrays;

/** The score that {@code hard} gives to each cell. The constants were tuned by self-play against uniform fleets. */
final class Scoring {
    private static final double PLAN_IN_SEARCH = 0.7;

    private static final double PLAN_IN_CHASE = 0.5;
    private static final double DISCOVERY_IN_CHASE = 0.7;
    private static final double CHASE_ALONE = 0.5;
    private static final double CHASE_WITH_SEARCH = 4.5;

    private static final double DISCOVERY_IN_NAMED_CHASE = 0.3;
    private static final double WORTH_OF_A_BIT = 0.8;

    private static final double ONE_CELL_DISCOUNT = 0.8;
    private static final double BORDER_FLOOR = 0.2;

    private static final double BITS_PER_HIT = 1;
    /** Short of 1, so that a sure hit has a finite score. */
    private static final double HIT_REFUND = 0.9;

    private Scoring() {}

    public static double[] of(Candidates candidates, double[] chances) {
        ScoreTerms terms = new ScoreTerms(candidates, chances);
        if (candidates.sonarRange() > 0) {
            return listening(terms, new SonarEchoes(candidates, chances));
        }
        if (candidates.gap() > 0) {
            return candidates.afloat(1) > 0 ? apartWithOneCellShips(terms) : apart(terms);
        }
        if (candidates.hasNamedHit()) {
            return chasingNamed(terms);
        }
        return candidates.hits().length == 0 ? searching(terms) : chasing(terms);
    }

    /** Every ship cell must be shot anyway, so only a miss costs: the best cell tells most for its risk of one. */
    private static double[] listening(ScoreTerms terms, SonarEchoes echoes) {
        double[] discovery = terms.discovery();
        double[] chase = terms.chase();
        double[] scores = new double[chase.length];
        Arrays.setAll(scores, cell -> {
            double hit = Math.min(chase[cell] + discovery[cell], 1);
            return (echoes.information(cell) + BITS_PER_HIT * hit) / (1 - HIT_REFUND * hit);
        });
        return scores;
    }

    private static double[] searching(ScoreTerms terms) {
        double[] search = terms.search();
        double[] plan = terms.plan(search);
        double[] scores = new double[search.length];
        Arrays.setAll(scores, cell -> search[cell] + PLAN_IN_SEARCH * plan[cell]);
        return scores;
    }

    /**
     * A hit ship cannot flee, so there is no hurry. Shots that the search needs anyway may show its direction for free,
     * and the best cells are those that serve both ends.
     */
    private static double[] chasing(ScoreTerms terms) {
        double[] search = terms.search();
        double[] plan = terms.plan(search);
        double[] discovery = terms.discovery();
        double[] chase = terms.chase();
        double[] scores = new double[search.length];
        Arrays.setAll(
                scores,
                cell -> search[cell]
                        + PLAN_IN_CHASE * plan[cell]
                        + DISCOVERY_IN_CHASE * discovery[cell]
                        + chase[cell] * (CHASE_ALONE + CHASE_WITH_SEARCH * search[cell]));
        return scores;
    }

    /**
     * A named hit shows whose it is, so a shot far along a hit ship's line tells of that ship whether it hits or not.
     * The best cell for the search counts as one hit, while a ship remains to be found.
     */
    private static double[] chasingNamed(ScoreTerms terms) {
        double[] search = searching(terms);
        double[] discovery = terms.discovery();
        double[] chase = terms.chase();
        Arrays.setAll(search, cell -> search[cell] + DISCOVERY_IN_NAMED_CHASE * discovery[cell]);
        double best = Math.max(Arrays.stream(search).max().orElseThrow(), Probability.EPSILON);
        double worthOfSearch = Math.min(Arrays.stream(discovery).sum(), 1) / best;
        double[] scores = new double[search.length];
        Arrays.setAll(scores, cell -> {
            double hit = Math.min(chase[cell], 1);
            return worthOfSearch * search[cell]
                    + hit
                    + WORTH_OF_A_BIT * (Probability.bits(hit) + Probability.bits(1 - hit));
        });
        return scores;
    }

    /** A wreck shows the water around it, so here a hit ship is worth sinking at once. */
    private static double[] apart(ScoreTerms terms) {
        double[] discovery = terms.discovery();
        double[] plan = terms.plan(discovery);
        double[] chase = terms.chase();
        double[] scores = new double[chase.length];
        Arrays.setAll(scores, cell -> chase[cell] + discovery[cell] + PLAN_IN_SEARCH * plan[cell]);
        return scores;
    }

    /**
     * One-cell ships force a shot at nearly every cell that no wreck shows to be water. So the long ships come first,
     * and a cell that is likely to border a ship can wait, in the hope of being cleared for free.
     */
    private static double[] apartWithOneCellShips(ScoreTerms terms) {
        double[] discovery = terms.discovery();
        double[] chase = terms.chase();
        double[] oneCell = terms.oneCell();
        double[] bordering = terms.bordering();
        double[] scores = new double[chase.length];
        Arrays.setAll(
                scores,
                cell -> (chase[cell] + discovery[cell] - ONE_CELL_DISCOUNT * oneCell[cell])
                        / (BORDER_FLOOR + bordering[cell]));
        return scores;
    }
}
