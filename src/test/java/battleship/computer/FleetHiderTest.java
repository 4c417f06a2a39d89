package battleship.computer;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Level;
import battleship.game.Preset;
import battleship.game.Rules;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FleetHiderTest {
    private final SplittableRandom random = new SplittableRandom(6);

    @Test
    void hidesAboutAsOftenInEveryCell() {
        Rules rules = Preset.CLASSIC.rules();
        List<Fleet> fleets = Shooting.hide(Level.HARD, rules, 1000, random);

        // Uniform fleets cover a corner 8% of the time and the centre 21%.
        for (Coordinate cell : rules.size().cells()) {
            assertThat(fleets)
                    .filteredOn(fleet -> fleet.shipAt(cell).isPresent())
                    .hasSizeBetween(105, 225);
        }
        assertThat(fleets).allMatch(Fleet::isComplete).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"CLASSIC, 44.7", "POLISH, 57.6"})
    void outlastsUniformFleetsAgainstADensityShooter(Preset preset, double shotsForUniformFleets) {
        List<Fleet> fleets = Shooting.hide(Level.HARD, preset.rules(), 500, random);

        assertThat(Shooting.sink(DensityShooter.plain(), fleets, random).mean())
                .isGreaterThan(shotsForUniformFleets + 0.7);
    }
}
