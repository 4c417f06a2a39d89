package battleship.computer;

/** For each berth of a chart, the chance that a ship lies exactly there, all legal layouts being equally likely. */
final class Odds {
    enum Certainty {
        EXACT,
        /** Estimates, but a zero is proven. */
        ZEROS_PROVEN,
        /** Estimates from a sample, which may have overlooked a struck berth. */
        SAMPLED
    }

    private final double[] byBerth;
    private final Certainty certainty;

    Odds(double[] byBerth, Certainty certainty) {
        this.byBerth = byBerth;
        this.certainty = certainty;
    }

    /** By the most accurate method that the effort allows. */
    static Odds of(Chart chart, Effort effort) {
        Odds odds = Census.take(chart, effort.censusSteps());
        if (odds == null) {
            odds = Explanations.weigh(chart, effort);
        }
        return odds == null ? Balance.strike(chart) : odds;
    }

    double of(Berth berth) {
        return byBerth[berth.id()];
    }

    boolean isExact() {
        return certainty == Certainty.EXACT;
    }

    boolean rulesOut(Berth berth) {
        return certainty != Certainty.SAMPLED && of(berth) == 0;
    }
}
