package battleship.computer.hard;

import static battleship.game.Games.fleet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.computer.Shooting;
import battleship.computer.odds.Candidates;
import battleship.computer.odds.Odds;
import battleship.computer.odds.WorkLimits;
import battleship.game.Fleet;
import battleship.game.Preset;
import battleship.game.TargetView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HabitEstimateTest {
    private static final WorkLimits LIMITS = new WorkLimits(0, 2, 1_000);

    private final Fleet onTheRim = fleet(Preset.CLASSIC.rules(), "a1 right, a4 down, j2 down, c10 right, j8 down");

    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "POLISH"})
    void startsFromThePrior(Preset preset) {
        HabitEstimate estimate = estimate(TargetView.unexplored(preset.rules()));

        for (Habit habit : Habit.values()) {
            assertThat(estimate.posterior(habit)).isCloseTo(habit.prior(), within(1e-9));
        }
    }

    @Test
    void wrecksOnTheRimAndMissesInsideItMakeThatHabitLikely() {
        TargetView view = Shooting.fire(onTheRim, "e5 f6 d4 g7 d7 g4 j8 j9 j2 j3 j4 c10 d10 e10")
                .view();

        assertThat(estimate(view).posterior(Habit.KEEPS_TO_RIM)).isGreaterThan(0.5);
    }

    @Test
    void oneHitAwayFromTheRimRefutesIt() {
        Fleet mixed = fleet(Preset.CLASSIC.rules(), "a1 right, e4 down, j2 down, c10 right, j8 down");

        assertThat(estimate(Shooting.fire(mixed, "e5").view()).posterior(Habit.KEEPS_TO_RIM))
                .isLessThan(0.001);
    }

    private static HabitEstimate estimate(TargetView view) {
        Candidates opening = new Candidates(TargetView.unexplored(view.rules()));
        Candidates candidates = new Candidates(view);
        return new HabitEstimate(
                view, candidates, Odds.of(candidates, LIMITS), new ShipsByZone(opening, Odds.of(opening, LIMITS)));
    }
}
