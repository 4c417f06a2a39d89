package battleship.computer;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Level;
import battleship.game.Ocean;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.Shot;
import battleship.layout.Layouts;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The bounds on means leave room for the noise of so few games; the bench gives the precise figures. */
class HardTest {
    private static final Rules CLASSIC = Preset.CLASSIC.rules();

    private final SplittableRandom random = new SplittableRandom(3);
    private final Strategy hard = Strategy.of(Level.HARD);

    @Test
    void sinksAClassicFleetInAboutFortyFourShots() {
        assertThat(meanShots(() -> Layouts.random(CLASSIC, random), 100)).isLessThan(46);
    }

    @Test
    void sinksAPolishFleetInAboutFiftyFiveShots() {
        assertThat(meanShots(() -> Layouts.random(Preset.POLISH.rules(), random), 80))
                .isLessThan(57);
    }

    @Test
    void noticesThatAFleetHugsTheRim() {
        assertThat(meanShots(() -> RimFleets.draw(random), 30)).isLessThan(36);
    }

    @Test
    void opensDifferentlyFromGameToGame() {
        Fleet fleet = RimFleets.draw(random);

        Stream<List<Shot>> openings = Stream.generate(() -> Hunts.positions(Level.HARD, fleet, random))
                .limit(30)
                .map(positions -> positions.get(6).view().shots());

        assertThat(openings.distinct()).hasSizeGreaterThan(20);
    }

    @Test
    void spreadsASalvoRatherThanFiringAtNeighbours() {
        List<Coordinate> salvo = hard.aim(Ocean.of(Fleet.empty(CLASSIC)).view(), 5, random);

        for (Coordinate cell : salvo) {
            assertThat(salvo)
                    .noneMatch(other ->
                            Math.abs(other.column() - cell.column()) + Math.abs(other.row() - cell.row()) == 1);
        }
    }

    @Test
    void hidesAboutAsOftenInEveryCell() {
        List<Fleet> fleets =
                Stream.generate(() -> hard.hide(CLASSIC, random)).limit(1500).toList();

        // Uniform fleets cover a corner 8% of the time and the centre 21%.
        for (Coordinate cell : CLASSIC.size().cells()) {
            long covering = fleets.stream()
                    .filter(fleet -> fleet.shipAt(cell).isPresent())
                    .count();
            assertThat(covering / 1500.0).as("%s", cell).isBetween(0.12, 0.23);
        }
        assertThat(fleets).allMatch(Fleet::isComplete).doesNotHaveDuplicates();
    }

    @Test
    void hidesBetterThanChance() {
        assertThat(meanShots(() -> hard.hide(CLASSIC, random), 300)).isGreaterThan(44.3);
    }

    private double meanShots(Supplier<Fleet> fleets, int games) {
        return Stream.generate(fleets)
                .limit(games)
                .mapToInt(fleet -> Hunts.positions(Level.HARD, fleet, random).size())
                .average()
                .orElseThrow();
    }
}
