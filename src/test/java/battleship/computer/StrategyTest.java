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
import battleship.game.Fleet;
import battleship.game.Game;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.Move;
import battleship.game.Ocean;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.ShipSet;
import battleship.game.Side;
import battleship.game.Spacing;
import battleship.game.TargetView;
import battleship.layout.RandomFleets;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What holds at every level. */
class StrategyTest {
    private final SplittableRandom random = new SplittableRandom(1);

    @ParameterizedTest
    @EnumSource
    void finishesRandomGamesOnRandomRulesWithoutAnIllegalShot(Level level) {
        Strategy strategy = Strategy.of(level);
        for (int round = 0; round < 40; round++) {
            Rules rules = Games.randomRules(random, 9);
            Game game = Game.start(rules, Side.ONE)
                    .withFleet(Side.ONE, strategy.hide(rules, random))
                    .withFleet(Side.TWO, strategy.hide(rules, random));
            while (!game.isOver()) {
                Move aimed =
                        new Move.Fire(game.turn(), strategy.aim(game.target(game.turn()), game.shotsDue(), random));
                assertThat(game.refusal(aimed)).as("%s", rules).isEmpty();
                // Player 2 fires at random, which leaves histories that no level would have made.
                game = game.play(game.turn() == Side.ONE ? aimed : Games.randomVolley(game, random));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void firesAtTheLastCell(Level level) {
        Ocean ocean = Shooting.fire(fleet(rules(3, 2, PATROL_BOAT), "b2 right"), "a1 b1 c1 a2 c2");

        assertThat(Shooting.aim(level, ocean.view(), 1)).isEqualTo(cell("b2"));
    }

    @ParameterizedTest
    @EnumSource
    void followsTheLineOfTwoHitsWhenShipsLieApart(Level level) {
        Fleet polish = fleet(
                Preset.POLISH.rules(),
                "c9 right, a1 right, e1 right, i1 right, a3 right, d3 right, g3 right, i3 right, a5 right, c5 right");
        Fleet classic =
                fleet(Preset.CLASSIC.rules().with(Spacing.APART), "a1 right, c9 right, a3 right, a5 right, a7 right");

        for (Fleet fleet : List.of(polish, classic)) {
            for (int seed = 0; seed < 20; seed++) {
                assertThat(Shooting.aim(level, Shooting.fire(fleet, "d9 e9").view(), seed))
                        .isIn(cells("c9 f9"));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void answersTheSameAnnouncementsWithTheSameShots(Level level) {
        Rules rules = rules(8, 8, CRUISER, DESTROYER, TORPEDO_BOAT);
        String history = "a1 d4 h8 e4 c7";
        Ocean one = Shooting.fire(fleet(rules, "c4 right, a6 down, g1 right"), history);
        Ocean other = Shooting.fire(fleet(rules, "d2 down, e4 down, a3 down"), history);

        assertThat(one.view().shots()).isEqualTo(other.view().shots());
        for (int seed = 0; seed < 20; seed++) {
            assertThat(Shooting.aim(level, one.view(), seed)).isEqualTo(Shooting.aim(level, other.view(), seed));
        }
    }

    @ParameterizedTest
    @EnumSource
    void remembersNothingOfAnotherGame(Level level) {
        Strategy used = Strategy.of(level);
        used.aim(Shooting.fire(fleet(rules(6, 6, CRUISER), "b2 down"), "b3").view(), 1, random);
        TargetView fresh = TargetView.unexplored(Preset.CLASSIC.rules());

        assertThat(used.aim(fresh, 5, new SplittableRandom(7)))
                .isEqualTo(Strategy.of(level).aim(fresh, 5, new SplittableRandom(7)));
    }

    @ParameterizedTest
    @EnumSource
    void fillsASalvoWithEveryCellThatRemains(Level level) {
        Rules rules = rules(25, 25).with(ShipSet.of().with(PATROL_BOAT, 625));

        assertThat(Strategy.of(level).aim(TargetView.unexplored(rules), 625, random))
                .containsExactlyInAnyOrderElementsOf(rules.size().cells());
    }

    @ParameterizedTest
    @EnumSource
    void sinksAnExactTilingInSalvos(Level level) {
        Rules rules = rules(10, 10).with(ShipSet.of().with(CRUISER, 24).with(TORPEDO_BOAT, 2));
        Ocean ocean = Ocean.of(RandomFleets.random(rules, random));
        List<Coordinate> fired = new ArrayList<>();

        while (!ocean.isDefeated()) {
            List<Coordinate> salvo = Strategy.of(level).aim(ocean.view(), 10, random);
            fired.addAll(salvo);
            ocean = Shooting.fire(ocean, salvo);
        }

        assertThat(fired).containsExactlyInAnyOrderElementsOf(rules.size().cells());
    }
}
