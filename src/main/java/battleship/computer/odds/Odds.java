package battleship.computer.odds;

/** For each candidate, the chance that a ship lies exactly there, if all legal layouts are equally likely. */
public final class Odds {
    enum Certainty {
        EXACT,
        /** The chances are estimates, but a chance of zero is proven. */
        ZEROS_PROVEN,
        /** The chances are estimates that may have overlooked a candidate, so a zero proves nothing. */
        SAMPLED
    }

    private final double[] byPlace;
    private final Certainty certainty;

    Odds(double[] byPlace, Certainty certainty) {
        this.byPlace = byPlace;
        this.certainty = certainty;
    }

    /** Uses the most accurate of three methods that the position and the limits allow. */
    public static Odds of(Candidates candidates, Limits limits) {
        Odds odds = ExactOdds.count(candidates, limits.countingSteps());
        if (odds == null) {
            odds = EstimatedOdds.estimate(candidates, limits);
        }
        return odds == null ? RoughOdds.estimate(candidates) : odds;
    }

    public double of(Candidate candidate) {
        return byPlace[candidate.id()];
    }

    public boolean isExact() {
        return certainty == Certainty.EXACT;
    }

    public boolean rulesOut(Candidate candidate) {
        return certainty != Certainty.SAMPLED && of(candidate) == 0;
    }

    /**
     * The limits on the work for one position. They are counts, so that no result depends on the clock.
     *
     * @param countingSteps how many places an exact count may try before it gives up
     * @param propagationRounds how many rounds {@link BeliefPropagation} makes
     * @param explanations about how many ways to explain the clues an estimate weighs
     */
    public record Limits(int countingSteps, int propagationRounds, int explanations) {}
}
