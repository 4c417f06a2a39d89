package battleship.computer.odds;

import static battleship.game.Games.rules;
import static battleship.game.ShipType.DESTROYER;
import static battleship.game.ShipType.PATROL_BOAT;
import static battleship.game.ShipType.SUBMARINE;
import static battleship.game.ShipType.TORPEDO_BOAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.computer.AllFleets;
import battleship.computer.Heatmap;
import battleship.computer.Shooting;
import battleship.computer.Strategy;
import battleship.game.Coordinate;
import battleship.game.Games;
import battleship.game.Hits;
import battleship.game.Level;
import battleship.game.Ocean;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.Sonar;
import battleship.game.Spacing;
import battleship.layout.RandomFleets;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The chances under the sonar and named hits. */
class HouseRuleOddsTest {
    private static final Odds.Limits NO_COUNTING = new Odds.Limits(0, 3, 2_000);

    private final SplittableRandom random = new SplittableRandom(6);

    static Stream<Rules> smallOceans() {
        return Stream.of(
                        rules(4, 4, DESTROYER, DESTROYER, SUBMARINE),
                        rules(5, 4, DESTROYER, SUBMARINE, PATROL_BOAT).with(Spacing.APART),
                        rules(7, 2, TORPEDO_BOAT, TORPEDO_BOAT, PATROL_BOAT))
                .flatMap(rules -> Stream.of(
                        rules.with(Hits.NAMED),
                        rules.with(Sonar.ONE),
                        rules.with(Sonar.THREE),
                        rules.with(Sonar.TWO).with(Hits.NAMED)));
    }

    @ParameterizedTest
    @MethodSource("smallOceans")
    void agreesWithBruteForceAfterShotsAndSalvos(Rules rules) {
        AllFleets everyFleet = AllFleets.of(rules);
        for (int game = 0; game < 6; game++) {
            Ocean ocean = Ocean.of(RandomFleets.random(rules, random));
            AllFleets truth = everyFleet;
            List<Coordinate> cells = Shooting.shuffledCells(ocean.fleet(), random);
            int shots = 1 + game % 3;
            for (int fired = 0; fired + shots <= cells.size(); fired += shots) {
                ocean = ocean.fire(cells.subList(fired, fired + shots));
                truth = truth.after(ocean.view().shots().subList(fired, fired + shots));
                Heatmap heatmap = Heatmap.of(ocean.view());
                for (Coordinate cell : cells) {
                    double chance = truth.chance(cell);
                    assertThat(heatmap.chance(cell)).isCloseTo(chance, within(1e-12));
                    assertThat(heatmap.isImpossible(cell)).isEqualTo(chance == 0);
                }
                Candidates candidates = new Candidates(ocean.view());
                Odds counted = Odds.of(candidates, new Odds.Limits(200_000, 0, 0));
                assertThat(candidates.all())
                        .filteredOn(Odds.of(candidates, NO_COUNTING)::rulesOut)
                        .allMatch(counted::rulesOut);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void estimatesAreCloseToTheCountWhereBothCanBeMade(Sonar sonar) {
        Rules rules = Preset.CLASSIC.rules().with(sonar).with(Hits.NAMED);
        DoubleSummaryStatistics errors = new DoubleSummaryStatistics();
        for (int game = 0; game < 8; game++) {
            for (Ocean ocean :
                    Shooting.positions(Strategy.of(Level.HARD), RandomFleets.random(rules, random), random)) {
                Candidates candidates = new Candidates(ocean.view());
                Odds counted = ExactOdds.count(candidates, 300_000);
                if (counted != null
                        && candidates.clues().count() > 0
                        && ocean.view().afloat().total() > 2) {
                    Odds estimated = Odds.of(candidates, NO_COUNTING);
                    double[] difference = new double[candidates.size().area()];
                    candidates.all().forEach(place -> place.addTo(difference, estimated.of(place) - counted.of(place)));
                    errors.accept(Arrays.stream(difference).map(Math::abs).max().orElseThrow());
                }
            }
        }
        assertThat(errors.getCount()).isGreaterThan(20);
        assertThat(errors.getAverage()).as("the worst cell's error, on average").isLessThan(0.03);
    }

    @Test
    void neverRulesOutACellThatHoldsAShip() {
        for (int game = 0; game < 24; game++) {
            Rules rules =
                    Games.randomRules(random, 12).with(Sonar.values()[game % 4]).with(Hits.values()[game / 4 % 2]);
            Ocean ocean = Ocean.of(RandomFleets.random(rules, random));
            List<Coordinate> cells = Shooting.shuffledCells(ocean.fleet(), random);
            for (int fired = 0; fired + 3 <= cells.size(); fired += 3) {
                ocean = ocean.fire(cells.subList(fired, fired + 3));
                Heatmap heatmap = Heatmap.of(ocean.view());
                for (Coordinate cell : cells.subList(fired + 3, cells.size())) {
                    assertThat(heatmap.chance(cell)).isBetween(0.0, 1.0);
                    assertThat(heatmap.isImpossible(cell)
                                    && ocean.resultAt(cell).isHit())
                            .isFalse();
                }
            }
        }
    }
}
