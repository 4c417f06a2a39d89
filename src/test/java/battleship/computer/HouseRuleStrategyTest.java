package battleship.computer;

import static battleship.game.Games.cell;
import static battleship.game.Games.cells;
import static battleship.game.Games.fleet;
import static battleship.game.Games.rules;
import static battleship.game.ShipType.DESTROYER;
import static battleship.game.ShipType.SUBMARINE;
import static battleship.game.ShipType.TORPEDO_BOAT;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Fleet;
import battleship.game.Games;
import battleship.game.Hits;
import battleship.game.Level;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.Seed;
import battleship.game.Shots;
import battleship.game.Size;
import battleship.game.SoloGame;
import battleship.game.Sonar;
import battleship.game.TargetView;
import battleship.layout.RandomFleets;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The levels under the sonar, named hits and fixed salvos. */
class HouseRuleStrategyTest {
    private final SplittableRandom random = new SplittableRandom(7);

    @ParameterizedTest
    @EnumSource
    void sinksAnyFleetUnderAnyOfThem(Level level) {
        for (int game = 0; game < 24; game++) {
            Rules rules = Games.randomRules(random, 9)
                    .with(Sonar.values()[game % 4])
                    .with(Hits.values()[game / 4 % 2])
                    .with(Shots.values()[game % 3]);

            int shots =
                    SoloGame.shotsToSink(RandomFleets.random(rules, random), Strategy.of(level)::aim, new Seed(game));

            assertThat(shots).isBetween(rules.ships().cells(), rules.size().area());
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"EASY", "NORMAL"})
    void theLowerLevelsTryTheCellsOfAContact(Level level) {
        Fleet fleet = fleet(rules(12, 12, DESTROYER, TORPEDO_BOAT).with(Sonar.TWO), "g5 right, a12 right");
        TargetView view = Shooting.fire(fleet, "e5").view();

        for (int seed = 0; seed < 20; seed++) {
            assertThat(Shooting.aim(level, view, seed).kingMovesTo(cell("e5"))).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @EnumSource
    void hitsOnTwoTypesMakeNoLine(Level level) {
        Fleet fleet = fleet(rules(6, 3, DESTROYER, SUBMARINE).with(Hits.NAMED), "c1 down, d1 down");
        TargetView view = Shooting.fire(fleet, "c1 d1 c2").view();

        for (int seed = 0; seed < 20; seed++) {
            assertThat(Shooting.aim(level, view, seed))
                    .isIn(level.compareTo(Level.HARD) >= 0 ? cells("c3 d2 d3 e1 f1") : cells("c3"));
        }
    }

    @Test
    void hardSinksAClassicFleetOnTheLargestOceanInAboutFortyFourShotsBySonar() {
        Rules rules = Preset.CLASSIC.rules().with(new Size(25, 25)).with(Sonar.TWO);

        MeanShots shots = Shooting.sink(Strategy.of(Level.HARD), Shooting.hide(Level.EASY, rules, 15, random), random);

        // So few games leave a standard error of 1.6.
        assertThat(shots.mean()).isLessThan(48);
    }
}
