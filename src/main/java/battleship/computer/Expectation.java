package battleship.computer;

import battleship.computer.odds.Candidate;
import battleship.game.Rules;
import battleship.game.TargetView;
import battleship.habit.Favourite;
import battleship.habit.Habits;
import battleship.habit.Surroundings;
import java.util.Arrays;
import java.util.List;

/**
 * Where one opponent's ships are expected to be. Several habits of placing compete, and each changes the odds in
 * proportion to how well it explains this game's shots (Bayes' rule). Allowing for habits costs about 0.07 shots
 * against uniform fleets.
 */
final class Expectation {
    private final List<PlaceWeights> habits;
    private final List<Favourite> favourites;
    private final Surroundings surroundings;
    private final Position opening;

    Expectation(Habits known, Rules rules) {
        favourites = known.favourites(rules);
        surroundings = known.surroundings(rules.size());
        opening = Position.of(TargetView.unexplored(rules));
        habits = known.placing().stream()
                .map(habit -> new PlaceWeights(habit, opening, surroundings))
                .toList();
    }

    Rules rules() {
        return opening.view().rules();
    }

    /** The chance of each candidate. */
    double[] chances(Position position) {
        List<PlaceWeights.Afloat> byHabit = habitsAt(position);
        double[] posteriors = posteriors(byHabit);
        double[] chances = new double[position.candidates().all().size()];
        for (Candidate candidate : position.candidates().all()) {
            double factor = 0;
            for (int habit = 0; habit < posteriors.length; habit++) {
                factor += posteriors[habit] * byHabit.get(habit).factor(candidate);
            }
            chances[candidate.id()] = factor * position.odds().of(candidate);
        }
        if (!favourites.isEmpty()) {
            FavouriteEstimate.apply(favourites, opening, position, chances);
        }
        return chances;
    }

    List<PlaceWeights.Afloat> habitsAt(Position position) {
        Surroundings around = surroundings.with(position.knownShips());
        return habits.stream().map(habit -> habit.given(around).at(position)).toList();
    }

    /** The chance that the opponent has each habit. */
    static double[] posteriors(List<PlaceWeights.Afloat> byHabit) {
        double[] logs = byHabit.stream()
                .mapToDouble(PlaceWeights.Afloat::logOfPosterior)
                .toArray();
        double highest = Arrays.stream(logs).max().orElseThrow();
        double[] weights =
                Arrays.stream(logs).map(log -> StrictMath.exp(log - highest)).toArray();
        double total = Arrays.stream(weights).sum();
        return Arrays.stream(weights).map(weight -> weight / total).toArray();
    }
}
