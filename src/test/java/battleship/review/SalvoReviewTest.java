package battleship.review;

import static battleship.game.Games.battle;
import static battleship.game.Games.cell;
import static battleship.game.Games.fire;
import static battleship.game.Games.rules;
import static battleship.game.ShipType.PATROL_BOAT;
import static battleship.game.ShipType.TORPEDO_BOAT;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Game;
import battleship.game.Refusal;
import battleship.game.Rules;
import battleship.game.Turns;
import battleship.review.CellRating.Grade;
import org.junit.jupiter.api.Test;

class SalvoReviewTest {
    private static final Rules RULES = rules(8, 1, TORPEDO_BOAT, PATROL_BOAT).with(Turns.SALVO);

    /** Player 1 has two shots and sees {@code HIT . . . . . . SUNK}, so only b1 can hit. */
    private final Game oneCellLeft = fire(battle(RULES, "a1 right, h1 right", "a1 right, h1 right"), "a1 h1", "d1");

    @Test
    void spareShotsAreNoMistakes() {
        assertThat(review("e1 b1").ratings(2))
                .allMatch(rating -> rating.cellRating().grade() == Grade.BEST);
    }

    @Test
    void onlyOneShotIsBlamedForMissingOneCell() {
        assertThat(review("e1 f1").ratings(2))
                .filteredOn(ShotReview::isMistake)
                .extracting(ShotReview::bestCell)
                .containsExactly(cell("b1"));
    }

    @Test
    void aTriedCellMustDifferFromTheOtherShots() {
        Review review = review("e1 f1");
        ShotReview first = review.ratings(2).get(0);

        assertThat(review.refusalInstead(first, cell("f1"))).contains(Refusal.of("refusal.repeated", cell("f1")));
        assertThat(review.judgeInstead(first, cell("b1")).grade()).isEqualTo(Grade.BEST);
        assertThat(review.judgeInstead(first, cell("e1"))).isEqualTo(first.cellRating());
    }

    private Review review(String salvo) {
        return SelfPlay.review(fire(oneCellLeft, salvo));
    }
}
