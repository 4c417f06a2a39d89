package battleship.review;

import static battleship.game.Games.battle;
import static battleship.game.Games.cell;
import static battleship.game.Games.fire;
import static battleship.game.Games.rules;
import static battleship.game.ShipType.CARRIER;
import static battleship.game.ShipType.DESTROYER;
import static battleship.game.ShipType.PATROL_BOAT;
import static battleship.game.ShipType.TORPEDO_BOAT;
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
import java.util.OptionalInt;
import java.util.SplittableRandom;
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
        Game game = fire(battle(STRIP, "a1 right", "d1 right"), "f1", "c1", "a1", "b1", "e1");

        Summary summary = review(game).summary(Side.ONE);

        assertThat(summary.shots()).isEqualTo(3);
        assertThat(summary.hits()).isEqualTo(2);
        assertThat(summary.expectedHits()).isEqualTo(0.25 + 0 + 1);
        assertThat(summary.luck()).isEqualTo(0.75);
        // Random shots would have had a quality of 2/3, 2/5 and 1/2, and these had 1/3, 0 and 1.
        assertThat(summary.skill()).isEqualTo(new Skill(OptionalInt.of(0), OptionalInt.empty(), OptionalInt.of(9)));
        assertThat(summary.shotsLost()).isEqualTo(1);
        assertThat(summary.ratings()).filteredOn(ShotReview::impossible).hasSize(1);
        assertThat(summary.race()).containsExactly(1, 1, 2);
        assertThat(summary.luckyShots()).extracting(ShotReview::number).containsExactly(1);
        assertThat(summary.mistakes()).extracting(ShotReview::volley).containsExactly(2);
        assertThat(summary.ratings()).allMatch(ShotReview::exact);
    }

    @Test
    void listsTheWorstMistakesFirstAndNamesTheKindThatCostMost() {
        Game start = battle(rules(12, 1, DESTROYER), "j1 right", "e1 right");
        Game game = fire(start, "a1", "a1", "f1", "b1", "k1", "c1", "j1");

        Summary summary = review(game).summary(Side.ONE);

        assertThat(summary.mistakes()).extracting(ShotReview::number).containsExactly(1, 3, 4);
        assertThat(summary.toLookAt()).extracting(ShotReview::number).containsExactly(3, 4, 1);
        Flaw flaw = summary.flaw().orElseThrow();
        assertThat(flaw.kind()).isEqualTo(MistakeKind.OUT_OF_REACH);
        assertThat(flaw.shotsLost()).isEqualTo(2);
        assertThat(flaw.example().number()).isEqualTo(3);
    }

    @Test
    void theBestStretchIsTheLongestRunOfTopShotsOrElseTheBestOne() {
        Game start = battle(rules(9, 1, CARRIER), "a1 right", "c1 right");
        Game run = fire(start, "a1", "i1", "e1", "h1", "f1", "g1", "d1", "f1", "g1", "e1", "c1");
        Game cutShort = fire(start, "a1", "i1", "e1", "h1", "f1");

        assertThat(review(run).summary(Side.ONE).bestStretch())
                .extracting(ShotReview::number)
                .containsExactly(2, 3, 4, 5, 6);
        assertThat(review(cutShort).summary(Side.ONE).bestStretch())
                .extracting(ShotReview::number)
                .containsExactly(2);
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
        assertThat(rating.cost()).isZero();
    }

    @Test
    void aPerfectSalvoCostsNothingInAnyOrder() {
        Rules rules = rules(4, 1, TORPEDO_BOAT, PATROL_BOAT).with(Turns.SALVO);
        Game game = fire(battle(rules, "a1 right, c1 right", "a1 right, d1 right"), "c1 b1");

        Summary summary = review(game).summary(Side.ONE);

        assertThat(summary.shotsLost()).isZero();
        assertThat(summary.toLookAt()).isEmpty();
    }

    @Test
    void reviewsAGameWithoutShots() {
        Summary summary = review(Game.start(STRIP, Side.ONE)).summary(Side.TWO);

        assertThat(summary.shots()).isZero();
        assertThat(summary.skill().overall()).isEmpty();
        assertThat(summary.flaw()).isEmpty();
        assertThat(summary.bestStretch()).isEmpty();
    }

    @Test
    void reportsProgressVolleyByVolley() {
        List<Integer> done = new ArrayList<>();

        Review.of(fire(battle(STRIP, "a1 right", "a1 right"), "a1", "b1", "c1"), done::add);

        assertThat(done).containsExactly(1, 2, 3);
    }

    private static Review review(Game game) {
        return Review.of(game, done -> {});
    }
}
