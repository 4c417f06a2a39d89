package battleship.computer.hard;

import battleship.game.Rules;
import battleship.game.TargetView;
import battleship.habit.Favourite;
import battleship.habit.Habit;
import battleship.habit.Habits;
import battleship.habit.Surroundings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What is expected of one player's fleet under some rules, and what a position makes of it. */
public final class Expectation {
    private final List<Habit> habits;
    private final List<Favourite> favourites;
    private final Surroundings surroundings;
    private final Position opening;
    private final Map<Habit, WeightedShips> atOpening = new HashMap<>();

    public Expectation(Habits known, Rules rules) {
        habits = known.placing();
        favourites = known.favourites(rules);
        surroundings = known.surroundings(rules.size());
        opening = Position.of(TargetView.unexplored(rules));
        habits.forEach(habit -> atOpening.put(habit, new WeightedShips(habit, opening, surroundings)));
    }

    public Rules rules() {
        return opening.rules();
    }

    HabitEstimate habitsAt(Position position) {
        Surroundings around = surroundings.with(position.knownShips());
        return new HabitEstimate(
                habits,
                around,
                habit -> habit.dependsOnOtherShips()
                        ? new WeightedShips(habit, opening, around)
                        : Objects.requireNonNull(atOpening.get(habit)),
                position);
    }

    /** By place id. */
    public double[] chances(Position position) {
        double[] chances = habitsAt(position).chances();
        if (!favourites.isEmpty()) {
            FavouriteEstimate.apply(favourites, opening, position, chances);
        }
        return chances;
    }
}
