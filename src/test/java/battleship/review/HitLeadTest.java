package battleship.review;

import static battleship.game.Games.battle;
import static battleship.game.Games.fire;
import static battleship.game.Games.rules;
import static battleship.game.ShipType.DESTROYER;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Game;
import battleship.game.Move;
import battleship.game.Side;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class HitLeadTest {
    /** Both destroyers lie at c1-e1, in a strip of nine cells. */
    private final Game start = battle(rules(9, 1, DESTROYER), "c1 right", "c1 right");

    @Test
    void skillDecidesWhenTheLoserFiresWhereNoShipCanBe() {
        Game game = fire(start, "e1", "e1", "d1", "a1", "f1", "i1", "c1");

        HitLead lead = leadOf(game).orElseThrow();

        assertThat(game.winner()).contains(lead.side());
        assertThat(lead.reason()).isEqualTo(HitLead.Reason.SKILL);
        assertThat(lead.skillEdge()).isEqualTo(2);
        assertThat(lead.hits()).isEqualTo(2);
    }

    @Test
    void luckDecidesWhenBothChooseWell() {
        HitLead lead = leadOf(fire(start, "d1", "g1", "e1", "d1", "c1")).orElseThrow();

        assertThat(lead.reason()).isEqualTo(HitLead.Reason.LUCK);
        assertThat(lead.luckEdge()).isPositive();
    }

    @Test
    void neitherDecidesWhenTheLoserOnlyFiredSecond() {
        assertThat(leadOf(fire(start, "d1", "d1", "e1", "e1", "f1", "f1", "c1")))
                .map(HitLead::reason)
                .contains(HitLead.Reason.NEITHER);
    }

    @Test
    void aPlayerWhoResignsMayHaveBeenAhead() {
        Game game = fire(start, "d1", "g1").play(new Move.Resign(Side.ONE));

        assertThat(leadOf(game)).map(HitLead::side).contains(Side.ONE);
    }

    @Test
    void anUnfinishedGameHasALeadOnlyIfTheHitsDiffer() {
        assertThat(leadOf(start)).isEmpty();
        assertThat(leadOf(fire(start, "d1", "e1"))).isEmpty();
        assertThat(leadOf(fire(start, "g1", "e1"))).map(HitLead::side).contains(Side.TWO);
    }

    private static Optional<HitLead> leadOf(Game game) {
        return Review.of(game, done -> {}).lead();
    }
}
