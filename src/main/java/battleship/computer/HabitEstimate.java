package battleship.computer;

import battleship.computer.odds.Candidate;
import battleship.game.Ship;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The posterior over the opponent's habits, from its priors and the wrecks, hits and misses of this game. */
final class HabitEstimate {
    private final Position now;
    private final List<WeightedShips> byHabit = new ArrayList<>();
    private final double[] posteriors;

    /** The likelihoods are normalized by each habit's usual weights, those before the first shot. */
    HabitEstimate(List<PlaceWeights> habits, Position now) {
        this.now = now;
        double[] logs = new double[habits.size()];
        for (int i = 0; i < logs.length; i++) {
            PlaceWeights habit = habits.get(i);
            WeightedShips afloat = new WeightedShips(habit::of, now);
            byHabit.add(afloat);
            logs[i] = StrictMath.log(habit.prior()) + afloat.evidenceOfHits();
            for (int length : now.candidates().lengths()) {
                logs[i] += now.candidates().afloat(length) * StrictMath.log(afloat.mean(length) / habit.usual(length));
            }
            for (Ship wreck : now.view().wrecks()) {
                logs[i] += StrictMath.log(habit.of(wreck) / habit.usual(wreck.length()));
            }
        }
        double highest = Arrays.stream(logs).max().orElseThrow();
        double[] weights =
                Arrays.stream(logs).map(log -> StrictMath.exp(log - highest)).toArray();
        double total = Arrays.stream(weights).sum();
        posteriors = Arrays.stream(weights).map(weight -> weight / total).toArray();
    }

    double posterior(int habit) {
        return posteriors[habit];
    }

    /** The posterior predictive chance of each place, by id: its odds, reweighted by each habit. */
    double[] chances() {
        double[] chances = new double[now.candidates().all().size()];
        for (Candidate candidate : now.candidates().all()) {
            double factor = 0;
            for (int habit = 0; habit < posteriors.length; habit++) {
                factor += posteriors[habit] * byHabit.get(habit).factor(candidate);
            }
            chances[candidate.id()] = factor * now.odds().of(candidate);
        }
        return chances;
    }
}
