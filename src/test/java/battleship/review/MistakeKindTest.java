package battleship.review;

import static battleship.game.Games.cell;
import static battleship.game.Spacing.APART;
import static battleship.game.Spacing.TOUCH;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Refusal;
import battleship.review.CellRating.Grade;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MistakeKindTest {
    private final DrawnGame twoHitsInLine = DrawnGame.of(TOUCH, """
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
            . . o C C c c .
            . . . . . . . .
            . . . . . . . .
            . t . . . . . .
            . t . . . . . .
            """);

    @Test
    void noShipCanLieBesideAWreckWhenShipsKeepApart() {
        DrawnGame game = DrawnGame.of(APART, """
                T T . . .
                . . . . .
                . . d d d
                """);

        ShotReview rating = game.ratingOf("c1");

        assertThat(rating.cellRating().fault()).contains(MistakeKind.NO_SHIP_POSSIBLE);
        assertThat(rating.shortfall()).isEqualTo(1);
    }

    @Test
    void aCellThatTheLastShipCannotReachLeavesItWounded() {
        DrawnGame game = DrawnGame.of(TOUCH, """
                d D d . . .
                . . . . . .
                . . . . . .
                """);

        assertThat(game.ratingOf("e3").cellRating().fault()).contains(MistakeKind.WOUNDED_SHIP_LEFT);
    }

    @Test
    void aGapOfTwoIsTooSmallOnceTheTorpedoBoatIsSunk() {
        DrawnGame game = DrawnGame.of(TOUCH, """
                . . o . . T
                o o . . . T
                . . d d d .
                """);

        assertThat(game.ratingOf("a1").cellRating().fault()).contains(MistakeKind.NO_SHIP_POSSIBLE);
    }

    @Test
    void theSameGapIsNotTooSmallWhileItIsAfloat() {
        DrawnGame game = DrawnGame.of(TOUCH, """
                . . o . . t
                o o . . . t
                . . d d d .
                """);

        assertThat(game.ratingOf("a1").cellRating().fault()).contains(MistakeKind.BESIDE_MISS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"d3", "c5"})
    void besideALineOfHitsIsTheWrongSide(String cell) {
        ShotReview rating = twoHitsInLine.ratingOf(cell);

        assertThat(rating.cellRating().fault()).contains(MistakeKind.WRONG_SIDE_OF_HIT);
        assertThat(rating.bestCell()).isEqualTo(cell("f4"));
    }

    @Test
    void provenWaterBesideAHitIsNotCalledTheWrongSide() {
        DrawnGame game = DrawnGame.of(TOUCH, """
                . . . .
                d D d .
                . o . .
                """);

        assertThat(game.ratingOf("b1").cellRating().fault()).contains(MistakeKind.NO_SHIP_POSSIBLE);
    }

    @ParameterizedTest
    @CsvSource({"b1, NO_SHIP_POSSIBLE", "c1, NO_SHIP_POSSIBLE"})
    void noShipCanTouchAHitOneWhenShipsKeepApart(String cell, MistakeKind kind) {
        DrawnGame game = DrawnGame.of(APART, """
                . . . . . . c
                . d D d . . c
                . . o . . . c
                . . . . . . c
                """);

        assertThat(game.ratingOf(cell).cellRating().fault()).contains(kind);
    }

    @Test
    void aFarCornerLeavesAWoundedShipForNothing() {
        assertThat(twoHitsInLine.ratingOf("h8").cellRating().fault()).contains(MistakeKind.WOUNDED_SHIP_LEFT);
    }

    @Test
    void aNarrowPocketIgnoresTheOpenWater() {
        DrawnGame game = DrawnGame.of(TOUCH, """
                . . . o . . .
                o o o . . . .
                . . . . . d .
                . . . . . d .
                . . . . . d .
                """);

        ShotReview rating = game.ratingOf("a1");

        assertThat(rating.cellRating().fault()).contains(MistakeKind.BESIDE_MISS);
        assertThat(rating.bestChance()).isGreaterThan(2 * rating.chance());
    }

    @Test
    void aPoorShotThatHitsIsLuckyAndNoMistake() {
        ShotReview rating = twoHitsInLine.ratingOf("b8");

        assertThat(rating.isLucky()).isTrue();
        assertThat(rating.cellRating().fault()).contains(MistakeKind.WOUNDED_SHIP_LEFT);
        assertThat(rating.isMistake()).isFalse();
    }

    @Test
    void aGoodShotThatHitsIsNotLucky() {
        assertThat(twoHitsInLine.ratingOf("f4").isLucky()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"f4, BEST", "g4, GOOD", "d3, POOR", "h8, POOR"})
    void anotherCellCanBeTried(String tried, Grade grade) {
        assertThat(twoHitsInLine.refusalInsteadOf("h8", tried)).isEmpty();
        assertThat(twoHitsInLine.insteadOf("h8", tried).grade()).isEqualTo(grade);
    }

    @Test
    void aCellThatCouldNotHaveBeenFiredAtIsRefused() {
        assertThat(twoHitsInLine.refusalInsteadOf("h8", "d4")).map(Refusal::key).contains("refusal.alreadyShot");
        assertThat(twoHitsInLine.refusalInsteadOf("h8", "c4")).map(Refusal::key).contains("refusal.alreadyShot");
        assertThat(twoHitsInLine.refusalInsteadOf("h8", "i1")).map(Refusal::key).contains("refusal.outside");
    }

    @Test
    void aTriedCellIsJudgedAsIfItHadBeenFiredAt() {
        assertThat(twoHitsInLine.insteadOf("h8", "d3"))
                .isEqualTo(twoHitsInLine.ratingOf("d3").cellRating());
    }
}
