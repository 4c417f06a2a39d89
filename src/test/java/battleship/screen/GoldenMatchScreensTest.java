package battleship.screen;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.settings.Setting;
import battleship.game.BestOf;
import battleship.game.Games;
import battleship.game.ShipType;
import battleship.game.Side;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class GoldenMatchScreensTest {
    private static Tester placing(BestOf length) {
        return Tester.of(Tester.english()
                        .offering(Games.rules(3, 3, ShipType.TORPEDO_BOAT))
                        .withName(Side.ONE, "Ann")
                        .withName(Side.TWO, "Bob")
                        .with(Setting.MATCH, length))
                .startWithDefaults();
    }

    /** Its opener wins it. */
    private static Tester playOneGame(Tester tester) {
        return tester.keepFleets("a1 right", "a1 right").fire("a1", "c3", "b1").settle();
    }

    @Test
    void theEndingsOfAGameAndOfItsMatch() throws IOException {
        Tester tester = placing(BestOf.THREE);
        Golden.assertStored("match-point", playOneGame(tester).screen());
        playOneGame(tester.agree());
        Golden.assertStored("match-won", playOneGame(tester.agree()).screen());
    }

    @Test
    void theSmallestWindowHoldsTheScoreAndTheLongestMatch() {
        Tester tester = placing(BestOf.SEVEN).resize(60, 20);
        for (int game = 0; game < 6; game++) {
            playOneGame(tester).agree();
        }
        assertThat(tester.screen().lines().findFirst().orElseThrow()).contains("Game 7/7", "3–3", "DECIDER");
        assertThat(playOneGame(tester).screen())
                .contains(
                        "[4 - 3]", "Ann, Bob, Ann, Bob, Ann, Bob, Ann", "Ann's best", "Bob's best", "See both fleets");
    }
}
