package battleship.computer;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Level;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.Shot;
import battleship.game.TargetView;
import battleship.layout.Layouts;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The bounds on means leave room for the noise of so few games; the bench gives the precise figures. */
class HardStrategyTest {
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
    void noticesThatAFleetKeepsToTheRim() {
        assertThat(meanShots(() -> RimFleets.draw(random), 30)).isLessThan(36);
    }

    @Test
    void opensDifferentlyFromGameToGame() {
        Fleet fleet = RimFleets.draw(random);

        Stream<List<Shot>> openings = Stream.generate(() -> Shooting.positions(hard, fleet, random))
                .limit(30)
                .map(positions -> positions.get(6).view().shots());

        assertThat(openings.distinct()).hasSizeGreaterThan(20);
    }

    @Test
    void spreadsASalvoRatherThanFiringAtNeighbours() {
        List<Coordinate> salvo = hard.aim(TargetView.unexplored(CLASSIC), 5, random);

        for (Coordinate cell : salvo) {
            assertThat(salvo)
                    .noneMatch(other ->
                            Math.abs(other.column() - cell.column()) + Math.abs(other.row() - cell.row()) == 1);
        }
    }

    private double meanShots(Supplier<Fleet> fleets, int games) {
        return Shooting.sink(hard, Stream.generate(fleets).limit(games).toList(), random)
                .mean();
    }
}
