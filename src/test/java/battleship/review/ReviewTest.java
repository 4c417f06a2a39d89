package battleship.review;

import static battleship.game.Games.battle;
import static battleship.game.Games.cell;
import static battleship.game.Games.fire;
import static battleship.game.Games.rules;
import static battleship.game.ShipType.DESTROYER;
import static battleship.game.ShipType.PATROL_BOAT;
import static battleship.game.ShipType.TORPEDO_BOAT;
import static battleship.review.SelfPlay.review;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.computer.AllFleets;
import battleship.game.Game;
import battleship.game.Games;
import battleship.game.Pair;
import battleship.game.Rules;
import battleship.game.Side;
import battleship.game.Spacing;
import battleship.game.Turns;
import battleship.game.Volley;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewTest {
    /** The first shot's chances are 1/4, 2/4, 3/4, 3/4, 2/4, 1/4. */
    private static final Rules STRIP = rules(6, 1, DESTROYER);

    @ParameterizedTest
    @CsvSource({"TOUCH, ALTERNATE", "APART, AGAIN", "TOUCH, SALVO", "APART, SALVO"})
    void agreesWithBruteForce(Spacing spacing, Turns turns) {
        Rules rules =
                rules(4, 4, DESTROYER, TORPEDO_BOAT, PATROL_BOAT).with(spacing).with(turns);
        Game game = battle(rules, "a1 right, a3 down, d4 right", "d1 down, a1 right, b4 right");
        for (SplittableRandom random = new SplittableRandom(1); !game.isOver(); ) {
            game = game.play(Games.randomVolley(game, random));
        }

        Review review = review(game);

        Pair<AllFleets> truths = Pair.of(side -> AllFleets.of(rules));
        for (int index = 0; index < game.volleyCount(); index++) {
            Volley volley = game.volleys().get(index);
            AllFleets truth = truths.get(volley.shooter());
            List<ShotReview> ratings = review.ratings(index);
            assertThat(ratings).extracting(ShotReview::shot).isEqualTo(volley.shots());

            AllFleets next = truth;
            for (ShotReview rating : ratings) {
                double chance = truth.chance(rating.shot().cell());
                assertThat(rating.chance()).isCloseTo(chance, within(1e-9));
                assertThat(rating.impossible()).isEqualTo(chance == 0);
                assertThat(rating.exact()).isTrue();
                assertThat(rating.bestChance()).isCloseTo(truth.chance(rating.bestCell()), within(1e-9));
                next = next.after(rating.shot());
            }
            truths = truths.with(volley.shooter(), next);
        }
    }

    @Test
    void partsSkillFromLuck() {
        Summary summary = review(fire(battle(STRIP, "a1 right", "d1 right"), "f1", "c1", "a1", "b1", "e1"))
                .summary(Side.ONE);

        // The first two shots were searches, with chances of 1/4 and 0. The third followed up the hit.
        assertThat(summary.finds()).isEqualTo(1);
        assertThat(summary.expectedFinds()).isEqualTo(0.25);
        // Random shots would have had a quality of 2/3, 2/5 and 1/2, and these had 1/3, 0 and 1.
        assertThat(summary.skill().orElseThrow().points()).isZero();
        assertThat(summary.ratings()).filteredOn(ShotReview::impossible).hasSize(1);
        assertThat(Stream.of(1, 2, 3).map(summary::hitsAfter)).containsExactly(1, 1, 2);
        assertThat(summary.ratings())
                .filteredOn(ShotReview::isLucky)
                .extracting(ShotReview::volley)
                .containsExactly(0);
        assertThat(summary.mistakes()).extracting(ShotReview::volley).containsExactly(2);
    }

    @Test
    void theLessonIsOfTheKindThatCostMost() {
        Game start = battle(rules(12, 1, DESTROYER), "j1 right", "e1 right");
        Summary summary =
                review(fire(start, "a1", "a1", "f1", "b1", "k1", "c1", "j1")).summary(Side.ONE);

        assertThat(summary.mistakes()).extracting(ShotReview::volley).containsExactly(0, 4, 6);
        assertThat(summary.lesson().orElseThrow().cellRating().fault()).contains(MistakeKind.WOUNDED_SHIP_LEFT);
    }

    @Test
    void tellsNothingOfAHiddenFleet() {
        Review one = review(fire(battle(STRIP, "a1 right", "b1 right"), "c1"));
        Review other = review(fire(battle(STRIP, "a1 right", "c1 right"), "c1"));

        assertThat(one.summary(Side.ONE)).isEqualTo(other.summary(Side.ONE));
    }

    @Test
    void aShotAsGoodAsTheBestIsTheBest() {
        ShotReview rating = review(fire(battle(STRIP, "a1 right", "a1 right"), "d1"))
                .ratings(0)
                .get(0);

        assertThat(rating.bestCell()).isEqualTo(cell("d1"));
        assertThat(rating.bestChance()).isEqualTo(rating.chance());
    }

    @Test
    void aPerfectSalvoCostsNothingInAnyOrder() {
        Rules rules = rules(4, 1, TORPEDO_BOAT, PATROL_BOAT).with(Turns.SALVO);
        Game game = fire(battle(rules, "a1 right, c1 right", "a1 right, d1 right"), "c1 b1");

        Summary summary = review(game).summary(Side.ONE);

        assertThat(summary.ratings()).extracting(ShotReview::shortfall).containsOnly(0.0);
    }

    @Test
    void reviewsAGameWithoutShots() {
        Summary summary = review(Game.start(STRIP, Side.ONE)).summary(Side.TWO);

        assertThat(summary.ratings()).isEmpty();
        assertThat(summary.skill()).isEmpty();
        assertThat(summary.lesson()).isEmpty();
    }

    @Test
    void reportsProgressVolleyByVolley() {
        List<Integer> done = new ArrayList<>();

        Review.of(
                CoachedGames.betweenAnnAndBob(fire(battle(STRIP, "a1 right", "a1 right"), "a1", "b1", "c1")),
                done::add);

        assertThat(done).containsExactly(1, 2, 3);
    }
}
