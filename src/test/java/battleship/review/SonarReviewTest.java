package battleship.review;

import static battleship.game.Games.fleet;
import static battleship.game.Games.rules;
import static battleship.game.ShipType.DESTROYER;
import static battleship.game.ShipType.TORPEDO_BOAT;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Fleet;
import battleship.game.Game;
import battleship.game.Games;
import battleship.game.Side;
import battleship.game.Sonar;
import battleship.game.Spacing;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SonarReviewTest {
    private final Fleet fleet =
            fleet(rules(16, 16, DESTROYER, TORPEDO_BOAT).with(Sonar.TWO).with(Spacing.APART), "g5 right, a16 right");

    @ParameterizedTest
    @CsvSource({
        "l12 l11, NO_SHIP_POSSIBLE",
        "g5 h5 i5 h6, NO_SHIP_POSSIBLE",
        "e5 p1, CONTACT_LEFT",
        "h5 p1, WOUNDED_SHIP_LEFT",
        "p1, UNLIKELY_AREA"
    })
    void namesTheCauseOfAMistake(String shots, MistakeKind kind) {
        assertThat(lastOf(shots).cellRating().fault()).contains(kind);
    }

    @ParameterizedTest
    @CsvSource({"e5 l12", "h5 l12", "g5 h5 l12"})
    void aProbeOfOpenWaterIsNoMistakeWhileAShipIsUnheard(String shots) {
        ShotReview probe = lastOf(shots);

        assertThat(probe.chance()).isLessThan(probe.bestChance() / 2);
        assertThat(probe.isMistake()).isFalse();
    }

    private ShotReview lastOf(String shots) {
        Game game =
                Game.start(fleet.rules(), Side.ONE).withFleet(Side.ONE, fleet).withFleet(Side.TWO, fleet);
        for (String cell : shots.split(" ")) {
            game = Games.fire(game, cell, cell);
        }
        return SelfPlay.review(game).ratings(game.volleyCount() - 2).get(0);
    }
}
