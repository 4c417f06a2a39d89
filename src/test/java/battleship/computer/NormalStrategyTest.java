package battleship.computer;

import static battleship.game.Games.cell;
import static battleship.game.Games.cells;
import static battleship.game.Games.fleet;
import static battleship.game.Games.rules;
import static battleship.game.ShipType.CRUISER;
import static battleship.game.ShipType.DESTROYER;
import static battleship.game.ShipType.PATROL_BOAT;
import static battleship.game.ShipType.TORPEDO_BOAT;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Coordinate;
import battleship.game.Level;
import battleship.game.Ocean;
import battleship.game.Rules;
import battleship.game.Shot;
import battleship.game.Spacing;
import battleship.game.TargetView;
import battleship.layout.RandomFleets;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class NormalStrategyTest {
    private final SplittableRandom random = new SplittableRandom(2);
    private final Strategy normal = Strategy.of(Level.NORMAL);

    @ParameterizedTest
    @EnumSource
    void neverFiresWhereNoShipCanLie(Spacing spacing) {
        Rules rules = rules(5, 4, CRUISER, DESTROYER, TORPEDO_BOAT).with(spacing);
        AllFleets everyFleet = AllFleets.of(rules);
        for (int game = 0; game < 15; game++) {
            AllFleets truth = everyFleet;
            for (Ocean ocean = Ocean.of(RandomFleets.random(rules, random)); !ocean.isDefeated(); ) {
                Coordinate cell = normal.aim(ocean.view(), 1, random).get(0);
                assertThat(truth.chance(cell)).isPositive();
                truth = truth.after(new Shot(cell, ocean.resultAt(cell)));
                ocean = ocean.fire(List.of(cell));
            }
        }
    }

    @Test
    void wastesOnlyTheSpareShotsOfASalvo() {
        Rules rules = rules(5, 1, TORPEDO_BOAT, PATROL_BOAT).with(Spacing.APART);
        TargetView view =
                Shooting.fire(fleet(rules, "a1 right, e1 right"), "a1 b1").view();

        assertThat(normal.aim(view, 2, random)).hasSameElementsAs(cells("d1 e1"));
        assertThat(normal.aim(view, 3, random)).endsWith(cell("c1"));
    }

    @Test
    void searchesOnOneColourOfTheCheckerboard() {
        TargetView view = TargetView.unexplored(rules(10, 10, CRUISER, TORPEDO_BOAT));

        List<Coordinate> salvo = normal.aim(view, 50, random);

        assertThat(salvo.stream().map(cell -> (cell.column() + cell.row()) % 2).distinct())
                .hasSize(1);
    }
}
