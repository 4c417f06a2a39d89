package battleship.computer;

import battleship.game.Rules;
import battleship.game.TargetView;
import battleship.habit.Favourite;
import battleship.habit.Habits;
import battleship.habit.Surroundings;
import java.util.List;

/** What is expected of one player's fleet under some rules, and what a position makes of it. */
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
        return opening.rules();
    }

    HabitEstimate habitsAt(Position position) {
        Surroundings around = surroundings.with(position.knownShips());
        return new HabitEstimate(
                habits.stream().map(habit -> habit.given(around)).toList(), position);
    }

    /** By place id. */
    double[] chances(Position position) {
        double[] chances = habitsAt(position).chances();
        if (!favourites.isEmpty()) {
            FavouriteEstimate.apply(favourites, opening, position, chances);
        }
        return chances;
    }
}
