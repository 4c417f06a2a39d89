package battleship.review;

import static battleship.game.Games.battle;
import static battleship.game.Games.fire;
import static battleship.game.Games.rules;
import static battleship.game.ShipType.DESTROYER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.game.Game;
import battleship.game.Level;
import battleship.game.Move;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Seed;
import battleship.game.Side;
import battleship.record.GameRecord;
import battleship.review.HidingRating.Study;
import battleship.review.Verdict.Cause;
import java.util.Set;
import org.junit.jupiter.api.Test;

class VerdictTest {
    private static final HidingRating USUAL = new HidingRating(5, 5, 0.5, Study.NONE);
    private static final HidingRating WELL_HIDDEN = new HidingRating(9, 5, 0.5, Study.NONE);

    /** Both destroyers lie at c1-e1, in a strip of nine cells. */
    private final Game start = battle(rules(9, 1, DESTROYER), "c1 right", "c1 right");

    @Test
    void skillDecidesWhenTheLoserFiresWhereNoShipCanBe() {
        Game game = fire(start, "e1", "e1", "d1", "a1", "f1", "i1", "c1");

        Verdict verdict = verdictOf(game, USUAL);

        assertThat(verdict.leader()).isEqualTo(game.winner());
        assertThat(verdict.cause()).contains(Cause.SKILL);
        assertThat(verdict.edge(Cause.SKILL)).isEqualTo(2);
        assertThat(verdict.hits()).isEqualTo(2);
    }

    @Test
    void luckDecidesWhenBothChooseWell() {
        assertThat(verdictOf(fire(start, "d1", "g1", "e1", "d1", "c1"), USUAL).cause())
                .contains(Cause.LUCK);
    }

    @Test
    void aGoodHidingPlaceTakesTheCreditForTheOpponentsBadLuck() {
        Game longer = battle(rules(12, 1, DESTROYER), "a1 right", "f1 right");
        Game game = fire(longer, "c1", "g1", "f1", "j1", "g1", "d1", "h1");
        Verdict usual = verdictOf(game, USUAL);
        Verdict hidden = verdictOf(game, WELL_HIDDEN);

        assertThat(usual.cause()).contains(Cause.LUCK);
        assertThat(hidden.cause()).contains(Cause.HIDING);
        assertThat(hidden.edge(Cause.HIDING) + hidden.edge(Cause.LUCK)).isCloseTo(usual.edge(Cause.LUCK), within(1e-9));
    }

    @Test
    void aGoodHidingPlaceThatWasFoundAtOnceCountsForNothing() {
        Verdict verdict = verdictOf(fire(start, "d1", "d1", "e1", "e1", "f1", "f1", "c1"), WELL_HIDDEN);

        assertThat(verdict.edge(Cause.HIDING)).isZero();
        assertThat(verdict.cause()).isEmpty();
    }

    @Test
    void aFleetHiddenFromAHabitOfSearchingTakesAllTheCredit() {
        Game game = fire(battle(rules(12, 1, DESTROYER), "f1 right", "a1 right"), "g1", "f1", "j1", "g1", "d1", "h1");
        Pair<Summary> shots = Pair.of(Review.of(game, done -> {})::summary);
        HidingRating tailored = new HidingRating(5, 5, 0.5, Study.OF_SEARCHES);

        assertThat(Verdict.of(shots, new Pair<>(USUAL, USUAL), false).luckyHits(Side.ONE))
                .isNegative();
        assertThat(Verdict.of(shots, new Pair<>(USUAL, tailored), false).luckyHits(Side.ONE))
                .isZero();
    }

    @Test
    void theRivalsShotsShowWhatItKnewWithoutTheEarlierGames() {
        Game game = fire(battle(rules(12, 1, DESTROYER), "a1 right", "a1 right"), "g1", "a1", "j1", "b1", "d1", "c1");
        Pair<Player> players = new Pair<>(Player.human("Ann"), Player.computer(Level.RIVAL));
        Review review =
                Review.of(new GameRecord(game, players, new Seed(1), Set.of(), null, new Pair<>(0, 0)), done -> {});

        assertThat(review.summary(Side.TWO).luckyShots()).isEmpty();
        assertThat(Verdict.of(Pair.of(review::summary), new Pair<>(USUAL, USUAL), false)
                        .predictable())
                .isTrue();
        assertThat(verdictOf(game, USUAL).predictable()).isFalse();
    }

    @Test
    void luckIsNeverMoreThanTheHitsMadeOrTheShotsMissed() {
        Verdict verdict = verdictOf(fire(start, "g1", "c1", "b1", "d1", "h1", "e1"), USUAL);

        assertThat(verdict.luckyHits(Side.ONE)).isBetween(-3.0, -0.5);
        assertThat(verdict.luckyHits(Side.TWO)).isBetween(0.5, 3.0);
    }

    @Test
    void aPlayerWhoResignsMayHaveBeenAhead() {
        Game game = fire(start, "d1", "g1").play(new Move.Resign(Side.ONE));

        assertThat(verdictOf(game, USUAL).leader()).contains(Side.ONE);
    }

    @Test
    void nobodyLeadsWithAsManyHits() {
        assertThat(verdictOf(start, USUAL).leader()).isEmpty();
        assertThat(verdictOf(fire(start, "d1", "e1"), USUAL).leader()).isEmpty();
    }

    private static Verdict verdictOf(Game game, HidingRating ofPlayerOne) {
        return Verdict.of(Pair.of(Review.of(game, done -> {})::summary), new Pair<>(ofPlayerOne, USUAL), false);
    }
}
