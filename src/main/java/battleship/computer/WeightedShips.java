package battleship.computer;

import battleship.computer.odds.CandidatePlace;
import battleship.computer.odds.Candidates;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;

/** The ships afloat as one habit sees them: the weight of each place, and the means of those weights by the odds. */
final class WeightedShips {
    private final double[] weights;
    private final double[] meanByLength = new double[Candidates.LENGTHS];
    private double hitShips;
    private double meanOfHit;

    WeightedShips(ToDoubleFunction<CandidatePlace> weight, Position position) {
        Candidates candidates = position.candidates();
        weights = new double[candidates.all().size()];
        Arrays.fill(meanByLength, 1);
        for (int length : candidates.lengths()) {

            double unhit = 0;
            double unhitWeight = 0;
            double hit = 0;
            double hitWeight = 0;
            for (CandidatePlace place : candidates.ofLength(length)) {
                weights[place.id()] = weight.applyAsDouble(place);
                double odds = position.odds().of(place);
                if (place.isWounded()) {
                    hit += odds;
                    hitWeight += odds * weights[place.id()];
                } else {
                    unhit += odds;
                    unhitWeight += odds * weights[place.id()];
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
    double factor(CandidatePlace place) {
        return weights[place.id()] / mean(place.length()) / (place.isWounded() ? meanOfHit : 1);
    }
}
