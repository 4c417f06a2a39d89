package battleship.computer;

/**
 * Looks ahead to the whole search for the ships of one length. Likely cells that stand side by side would find the same
 * berths, so only one of them is worth a shot. Each berth is therefore credited to its best cells, which makes those
 * better still and their neighbours worse, until a sparse net of cells holds all the credit.
 */
final class Plan {
    private static final int ROUNDS = 8;

    /** Keeps a berth's credit defined when none of its cells has any. */
    private static final double TRACE = 1e-12;

    private Plan() {}

    /** For each cell, the chance of the berths that the search will rely on it to find. */
    static double[] credits(Berth[] berths, double[] chances, double[] promise) {
        double[] credits = promise.clone();
        double[] pull = new double[credits.length];
        for (int round = 0; round < ROUNDS; round++) {
            for (int cell = 0; cell < credits.length; cell++) {
                pull[cell] = credits[cell] * credits[cell] * credits[cell] + TRACE;
                credits[cell] = 0;
            }
            for (Berth berth : berths) {
                berth.addTo(credits, chances[berth.id()] / berth.sumOf(pull));
            }
            for (int cell = 0; cell < credits.length; cell++) {
                credits[cell] *= pull[cell];
            }
        }
        return credits;
    }
}
