package battleship.computer;

import battleship.computer.odds.Candidate;
import battleship.computer.odds.Candidates;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;

/** The ships afloat as one habit sees them: the weight of each place, and the means of those weights by the odds. */
final class WeightedShips {
    private final double[] weights;
    private final double[] meanByLength = new double[Candidates.LENGTHS];
    private double hitShips;
    private double meanOfHit;

    WeightedShips(ToDoubleFunction<Candidate> weight, Position position) {
        Candidates candidates = position.candidates();
        weights = new double[candidates.all().size()];
        Arrays.fill(meanByLength, 1);
        for (int length : candidates.lengths()) {

            double unhit = 0;
            double unhitWeight = 0;
            double hit = 0;
            double hitWeight = 0;
            for (Candidate candidate : candidates.ofLength(length)) {
                weights[candidate.id()] = weight.applyAsDouble(candidate);
                double odds = position.odds().of(candidate);
                if (candidate.isWounded()) {
                    hit += odds;
                    hitWeight += odds * weights[candidate.id()];
                } else {
                    unhit += odds;
                    unhitWeight += odds * weights[candidate.id()];
                }
            }
            meanByLength[length] = unhit > 0 ? unhitWeight / unhit : hit > 0 ? hitWeight / hit : 1;
            hitShips += hit;
            meanOfHit += hitWeight / meanByLength[length];
        }
        meanOfHit = meanOfHit > 0 ? meanOfHit / hitShips : 1;
    }

    /** Over the places left to a ship of that length: the unhit ones, unless it is surely hit. */
    double mean(int length) {
        return meanByLength[length];
    }

    /** The log of how much more the hit ships weigh than they would if unhit. */
    double evidenceOfHits() {
        return hitShips * StrictMath.log(meanOfHit);
    }

    /** By what the habit multiplies the odds of the place. */
    double factor(Candidate candidate) {
        return weights[candidate.id()] / mean(candidate.length()) / (candidate.isWounded() ? meanOfHit : 1);
    }
}
