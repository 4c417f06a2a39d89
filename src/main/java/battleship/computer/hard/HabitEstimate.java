package battleship.computer.hard;

import battleship.computer.odds.CandidatePlace;
import battleship.game.Ship;
import battleship.habit.Habit;
import battleship.habit.Place;
import battleship.habit.Surroundings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** The posterior over the opponent's {@link Habit}, from its priors and the wrecks, hits and misses of this game. */
final class HabitEstimate {
    private final Position now;
    private final List<WeightedShips> byHabit = new ArrayList<>();
    private final double[] posteriors;

    /** The likelihoods are normalized by {@code atOpening}: for each habit, the ships before the first shot. */
    HabitEstimate(List<Habit> habits, Surroundings around, Function<Habit, WeightedShips> atOpening, Position now) {
        this.now = now;
        double[] logs = new double[habits.size()];
        for (int i = 0; i < logs.length; i++) {
            Habit habit = habits.get(i);
            WeightedShips usual = atOpening.apply(habit);
            WeightedShips afloat = new WeightedShips(habit, now, around);
            byHabit.add(afloat);
            logs[i] = StrictMath.log(habit.prior()) + afloat.evidenceOfHits();
            for (int length : now.candidates().lengths()) {
                logs[i] += now.candidates().afloat(length) * StrictMath.log(afloat.mean(length) / usual.mean(length));
            }
            for (Ship wreck : now.view().wrecks()) {
                double weight = habit.weights(wreck.length(), now.rules().ships(), around)
                        .applyAsDouble(Place.of(wreck));
                logs[i] += StrictMath.log(weight / usual.mean(wreck.length()));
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
        for (int habit = 0; habit < posteriors.length; habit++) {
            for (CandidatePlace place : now.candidates().all()) {
                chances[place.id()] += posteriors[habit]
                        * byHabit.get(habit).factor(place)
                        * now.odds().of(place);
            }
        }
        return chances;
    }
}
