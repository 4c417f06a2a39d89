package battleship.computer;

import static battleship.game.Games.fleet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.game.Fleet;
import battleship.game.Preset;
import battleship.game.TargetView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HunchTest {
    private static final Effort EFFORT = new Effort(0, 2, 1_000);

    private final Fleet onTheRim = fleet(Preset.CLASSIC.rules(), "a1 right, a4 down, j2 down, c10 right, j8 down");

    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "POLISH"})
    void startsFromHowCommonEachHabitIs(Preset preset) {
        Hunch hunch = hunch(TargetView.unexplored(preset.rules()));

        for (Habit habit : Habit.values()) {
            assertThat(hunch.belief(habit)).isCloseTo(habit.share(), within(1e-9));
        }
    }

    @Test
    void wrecksOnTheRimAndMissesAtSeaGiveAHabitAway() {
        TargetView view = Hunts.fire(onTheRim, "e5 f6 d4 g7 d7 g4 j8 j9 j2 j3 j4 c10 d10 e10")
                .view();

        assertThat(hunch(view).belief(Habit.HUGS_RIM)).isGreaterThan(0.5);
    }

    @Test
    void oneHitAtSeaRefutesIt() {
        Fleet mixed = fleet(Preset.CLASSIC.rules(), "a1 right, e4 down, j2 down, c10 right, j8 down");

        assertThat(hunch(Hunts.fire(mixed, "e5").view()).belief(Habit.HUGS_RIM)).isLessThan(0.001);
    }

    private static Hunch hunch(TargetView view) {
        Chart opening = new Chart(TargetView.unexplored(view.rules()));
        Chart chart = new Chart(view);
        return new Hunch(view, chart, Odds.of(chart, EFFORT), new Spread(opening, Odds.of(opening, EFFORT)));
    }
}
