package battleship.computer.hard;

import battleship.computer.odds.CandidatePlace;
import battleship.computer.odds.Candidates;
import battleship.computer.odds.Odds;
import battleship.game.Ship;
import battleship.game.TargetView;
import java.util.Arrays;

/** The posterior over the opponent's {@link Habit}, from the wrecks, hits and misses of this game alone. */
public final class HabitEstimate {
    private static final Habit[] HABITS = Habit.values();
    private static final Zone[] ZONES = Zone.values();

    private final Candidates candidates;
    private final Odds odds;
    private final ShipsByZone now;
    private final double[] posteriors = new double[HABITS.length];

    /** The likelihoods are normalized by {@code opening}, where ships are expected before the first shot. */
    public HabitEstimate(TargetView view, Candidates candidates, Odds odds, ShipsByZone opening) {
        this.candidates = candidates;
        this.odds = odds;
        now = new ShipsByZone(candidates, odds);
        int[][] wrecks = new int[Candidates.LENGTHS][ZONES.length];
        for (Ship wreck : view.wrecks()) {
            wrecks[wreck.length()][Zone.of(wreck, candidates.size()).ordinal()]++;
        }
        Arrays.setAll(posteriors, habit -> logLikelihood(HABITS[habit], wrecks, opening));
        double highest = Arrays.stream(posteriors).max().orElseThrow();
        double total = 0;
        for (Habit habit : HABITS) {
            posteriors[habit.ordinal()] = habit.prior() * StrictMath.exp(posteriors[habit.ordinal()] - highest);
            total += posteriors[habit.ordinal()];
        }
        for (Habit habit : HABITS) {
            posteriors[habit.ordinal()] /= total;
        }
    }

    /** The log-likelihood of the habit, given where the wrecks lay and where each ship afloat can still lie. */
    private double logLikelihood(Habit habit, int[][] wrecks, ShipsByZone opening) {
        double log = logOfPower(now.weightOfHits(habit), now.hitShips());
        for (int length = 1; length < Candidates.LENGTHS; length++) {
            double usual = opening.weight(habit, length);
            log += logOfPower(now.weight(habit, length) / usual, candidates.afloat(length));
            for (Zone zone : ZONES) {
                log += logOfPower(habit.weight(zone) / usual, wrecks[length][zone.ordinal()]);
            }
        }
        return log;
    }

    private static double logOfPower(double base, double exponent) {
        return exponent == 0 ? 0 : exponent * StrictMath.log(base);
    }

    double posterior(Habit habit) {
        return posteriors[habit.ordinal()];
    }

    /** The posterior predictive chance of each place, by id: its odds, reweighted by each habit. */
    public double[] chances() {
        double[][] unhitFactor = new double[Candidates.LENGTHS][ZONES.length];
        double[][] woundedFactor = new double[Candidates.LENGTHS][ZONES.length];
        for (Habit habit : HABITS) {
            double weightOfHits = now.weightOfHits(habit);
            for (int length : candidates.lengths()) {
                for (Zone zone : ZONES) {
                    double factor = posterior(habit) * habit.weight(zone) / now.weight(habit, length);
                    unhitFactor[length][zone.ordinal()] += factor;
                    woundedFactor[length][zone.ordinal()] += factor / weightOfHits;
                }
            }
        }
        double[] chances = new double[candidates.all().size()];
        for (CandidatePlace place : candidates.all()) {
            double[][] factor = place.isWounded() ? woundedFactor : unhitFactor;
            chances[place.id()] = odds.of(place)
                    * factor[place.length()][Zone.of(place, candidates.size()).ordinal()];
        }
        return chances;
    }
}
