package battleship.computer;

import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Level;
import battleship.game.Rules;
import battleship.game.TargetView;
import battleship.habit.Habits;
import battleship.layout.Layouts;
import java.util.List;
import java.util.random.RandomGenerator;

/** A way to play. It remembers nothing between calls, so a resumed game goes on as it would have. */
public interface Strategy {
    /** Against a stranger. */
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

    /** So many distinct cells not yet fired at, after any legal history, whoever made it. */
    List<Coordinate> aim(TargetView view, int shots, RandomGenerator random);

    /** A complete fleet; unless a level knows better, every legal one is equally likely. */
    default Fleet hide(Rules rules, RandomGenerator random) {
        return Layouts.random(rules, random);
    }
}
