package battleship.computer;

import static battleship.game.Games.cell;
import static battleship.game.Games.cells;
import static battleship.game.Games.fleet;
import static battleship.game.Games.rules;
import static battleship.game.ShipType.CRUISER;
import static battleship.game.ShipType.DESTROYER;
import static battleship.game.ShipType.PATROL_BOAT;
import static battleship.game.ShipType.SUBMARINE;
import static battleship.game.ShipType.TORPEDO_BOAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Games;
import battleship.game.Ocean;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.ShipSet;
import battleship.game.Shot;
import battleship.game.Spacing;
import battleship.game.TargetView;
import battleship.layout.RandomFleets;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HeatmapTest {
    private final SplittableRandom random = new SplittableRandom(4);

    static Stream<Rules> smallOceans() {
        return Stream.of(
                        rules(5, 4, DESTROYER, SUBMARINE, TORPEDO_BOAT),
                        rules(4, 4, TORPEDO_BOAT, TORPEDO_BOAT, PATROL_BOAT),
                        rules(1, 9, CRUISER, PATROL_BOAT, PATROL_BOAT))
                .flatMap(rules -> Stream.of(rules, rules.with(Spacing.APART)));
    }

    @ParameterizedTest
    @MethodSource("smallOceans")
    void agreesWithBruteForceFromTheFirstShotToTheLast(Rules rules) {
        AllFleets everyFleet = AllFleets.of(rules);
        for (int game = 0; game < 4; game++) {
            Ocean ocean = Ocean.of(RandomFleets.random(rules, random));
            AllFleets truth = everyFleet;
            for (Coordinate shot : Shooting.shuffledCells(ocean.fleet(), random)) {
                Heatmap heatmap = Heatmap.of(ocean.view());
                assertThat(heatmap.isExact()).isTrue();
                for (Coordinate cell : rules.size().cells()) {
                    double chance = truth.chance(cell);
                    assertThat(heatmap.chance(cell)).isCloseTo(chance, within(1e-12));
                    assertThat(heatmap.isImpossible(cell)).isEqualTo(chance == 0);
                }
                truth = truth.after(new Shot(shot, ocean.resultAt(shot)));
                ocean = ocean.fire(List.of(shot));
            }
        }
    }

    @Test
    void knowsThatAShipHitOnEveryCellWouldHaveSunk() {
        Fleet fleet = fleet(rules(7, 1, DESTROYER, TORPEDO_BOAT).with(Spacing.APART), "a1 right, e1 right");

        Heatmap heatmap = Heatmap.of(Shooting.fire(fleet, "a1 b1").view());

        assertThat(heatmap.chance(cell("c1"))).isEqualTo(1);
        assertThat(heatmap.isImpossible(cell("d1"))).isTrue();
    }

    @Test
    void neverRulesOutACellThatHoldsAShip() {
        for (int game = 0; game < 15; game++) {
            Ocean ocean = Ocean.of(RandomFleets.random(Games.randomRules(random, 12), random));
            for (Coordinate shot : Shooting.shuffledCells(ocean.fleet(), random)) {
                Heatmap heatmap = Heatmap.of(ocean.view());
                assertThat(heatmap.chance(shot)).isBetween(0.0, 1.0);
                assertThat(heatmap.isImpossible(shot) && ocean.resultAt(shot).isHit())
                        .isFalse();
                ocean = ocean.fire(List.of(shot));
            }
        }
    }

    @Test
    void expectsAShipEverywhereInAnExactTiling() {
        Rules rules = rules(10, 10).with(ShipSet.of().with(CRUISER, 24).with(TORPEDO_BOAT, 2));

        Heatmap heatmap = Heatmap.of(TargetView.unexplored(rules));

        assertThat(rules.size().cells()).allMatch(cell -> heatmap.chance(cell) > 0.95);
    }

    @Test
    void ranksTheCentreFirstOnTheClassicOceanAndCallsThatAnEstimate() {
        Heatmap heatmap = Heatmap.of(TargetView.unexplored(Preset.CLASSIC.rules()));

        assertThat(heatmap.best(4)).hasSameElementsAs(cells("e5 f5 e6 f6"));
        assertThat(heatmap.isExact()).isFalse();
    }

    @Test
    void offersNoMoreCellsThanRemain() {
        Ocean ocean = Shooting.fire(fleet(rules(4, 1, TORPEDO_BOAT), "a1 right"), "c1 b1");

        assertThat(Heatmap.of(ocean.view()).best(5)).isEqualTo(cells("a1 d1"));
    }
}
