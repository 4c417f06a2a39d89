package battleship.computer;

import static battleship.game.Games.fleet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.game.Fleet;
import battleship.game.Preset;
import battleship.game.TargetView;
import battleship.habit.Habit;
import battleship.habit.Habits;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ExpectationTest {
    private static final int KEEPS_TO_RIM = 2;

    private final Fleet onTheRim = fleet(Preset.CLASSIC.rules(), "a1 right, a4 down, j2 down, c10 right, j8 down");

    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "POLISH"})
    void startsFromThePrior(Preset preset) {
        double[] estimate = estimate(TargetView.unexplored(preset.rules()));

        List<Habit> habits = Habits.UNKNOWN.placing();
        for (int habit = 0; habit < habits.size(); habit++) {
            assertThat(estimate[habit]).isCloseTo(habits.get(habit).prior(), within(1e-9));
        }
    }

    @Test
    void wrecksOnTheRimAndMissesInsideItMakeThatHabitLikely() {
        TargetView view = Shooting.fire(onTheRim, "e5 f6 d4 g7 d7 g4 j8 j9 j2 j3 j4 c10 d10 e10")
                .view();

        assertThat(estimate(view)[KEEPS_TO_RIM]).isGreaterThan(0.5);
    }

    @Test
    void oneHitAwayFromTheRimRefutesIt() {
        Fleet mixed = fleet(Preset.CLASSIC.rules(), "a1 right, e4 down, j2 down, c10 right, j8 down");

        assertThat(estimate(Shooting.fire(mixed, "e5").view())[KEEPS_TO_RIM]).isLessThan(0.001);
    }

    private static double[] estimate(TargetView view) {
        return Expectation.posteriors(new Expectation(Habits.UNKNOWN, view.rules()).habitsAt(Position.of(view)));
    }
}
