package battleship.computer;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Level;
import battleship.game.Place;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.Shot;
import battleship.game.TargetView;
import battleship.layout.RandomFleets;
import battleship.layout.RulesNotation;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The bounds on means leave room for the noise of so few games; the bench gives the precise figures. */
class HardStrategyTest {
    private static final Rules CLASSIC = Preset.CLASSIC.rules();

    private final SplittableRandom random = new SplittableRandom(3);
    private final Strategy hard = Strategy.of(Level.HARD);

    @Test
    void sinksAClassicFleetInAboutFortyFourShots() {
        assertThat(meanShots(() -> RandomFleets.random(CLASSIC, random), 100)).isLessThan(46);
    }

    /** The bound lies halfway between the true means of the two shooters, 55.4 and 57.4. */
    @Test
    void sinksAPolishFleetSoonerThanADensityShooter() {
        List<Fleet> fleets = Shooting.hide(Level.EASY, Preset.POLISH.rules(), 200, random);

        assertThat(Shooting.sink(hard, fleets, random).mean()).isLessThan(56.4);
        assertThat(Shooting.sink(DensityShooter.plain(), fleets, random).mean()).isGreaterThan(56.4);
    }

    /**
     * With a classic fleet, it would take thousands of games to tell the two shooters apart. One ship in each of its
     * places in turn shows the gain from planning the search, with no luck in the draw.
     */
    @ParameterizedTest
    @CsvSource({"2, 26.1", "3, 18.5"})
    void findsALoneShipSoonerThanADensityShooter(int length, double bound) {
        assertThat(meanOverEveryPlace(hard, length)).isLessThan(bound);
        assertThat(meanOverEveryPlace(DensityShooter.plain(), length)).isGreaterThan(bound);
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

    private static double meanOverEveryPlace(Strategy shooter, int length) {
        Rules rules = RulesNotation.rules("10x10 touch 1x" + length);
        return Place.all(length, rules.size()).stream()
                .map(place -> Fleet.of(
                        rules, List.of(place.toShip(rules.ships().types().get(0)))))
                .mapToInt(fleet -> Shooting.positions(shooter, fleet, new SplittableRandom(1))
                        .size())
                .average()
                .orElseThrow();
    }
}
