package battleship.computer;

import battleship.computer.odds.CandidatePlace;

/**
 * Looks ahead to the whole search for the ships of one length, as a soft hitting set. Likely cells side by side would
 * find the same places, so only one of them is worth a shot. Each place is therefore credited to its best cells, round
 * after round, until a sparse set of cells holds all the credit.
 */
final class SearchPlan {
    private static final int ROUNDS = 8;

    /** Keeps a place's credit defined when none of its cells has any. */
    private static final double EPSILON = 1e-12;

    private SearchPlan() {}

    /** For each cell, the chance of the places that the search will rely on it to find. */
    static double[] credits(CandidatePlace[] places, double[] chances, double[] initialCredits) {
        double[] credits = initialCredits.clone();
        double[] weights = new double[credits.length];
        for (int round = 0; round < ROUNDS; round++) {
            for (int cell = 0; cell < credits.length; cell++) {
                weights[cell] = credits[cell] * credits[cell] * credits[cell] + EPSILON;
                credits[cell] = 0;
            }
            for (CandidatePlace place : places) {
                place.addTo(credits, chances[place.id()] / place.sumOf(weights));
            }
            for (int cell = 0; cell < credits.length; cell++) {
                credits[cell] *= weights[cell];
            }
        }
        return credits;
    }
}
