package battleship.computer.odds;

/** For each candidate place, the chance that a ship lies exactly there, all legal layouts being equally likely. */
public final class Odds {
    enum Certainty {
        EXACT,
        /** Estimates, but a zero is proven. */
        ZEROS_PROVEN,
        /** Estimates from a sample, which may have overlooked a wounded place. */
        SAMPLED
    }

    private final double[] byPlace;
    private final Certainty certainty;

    Odds(double[] byPlace, Certainty certainty) {
        this.byPlace = byPlace;
        this.certainty = certainty;
    }

    /** By the most accurate method that the limits allow. */
    public static Odds of(Candidates candidates, WorkLimits limits) {
        Odds odds = ExactOdds.count(candidates, limits.countingSteps());
        if (odds == null) {
            odds = EstimatedOdds.estimate(candidates, limits);
        }
        return odds == null ? RoughOdds.estimate(candidates) : odds;
    }

    public double of(CandidatePlace place) {
        return byPlace[place.id()];
    }

    public boolean isExact() {
        return certainty == Certainty.EXACT;
    }

    public boolean rulesOut(CandidatePlace place) {
        return certainty != Certainty.SAMPLED && of(place) == 0;
    }
}
