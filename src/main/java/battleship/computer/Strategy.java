package battleship.computer;

import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Level;
import battleship.game.Rules;
import battleship.game.TargetView;
import battleship.habit.Habits;
import battleship.layout.RandomFleets;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * How one level of the computer plays. It remembers nothing between calls, so a resumed game goes on as it would have.
 */
public interface Strategy {
    /** The strategy against a player whose habits are not known. */
    static Strategy of(Level level) {
        return of(level, Habits.UNKNOWN);
    }

    static Strategy of(Level level, Habits opponent) {
        return switch (level) {
            case EASY -> new EasyStrategy();
            case NORMAL -> new NormalStrategy();
            case HARD -> new HardStrategy();
            case RIVAL -> new HardStrategy(opponent);
        };
    }

    /** Chooses that many different unshot cells. The earlier shots need not have been this strategy's own. */
    List<Coordinate> aim(TargetView view, int shots, RandomGenerator random);

    /** Places a whole fleet. By default, every legal layout is equally likely. */
    default Fleet hide(Rules rules, RandomGenerator random) {
        return RandomFleets.random(rules, random);
    }
}
