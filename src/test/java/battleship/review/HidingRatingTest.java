package battleship.review;

import static battleship.game.Games.battle;
import static battleship.game.Games.fire;
import static battleship.game.Games.rules;
import static battleship.game.ShipType.CRUISER;
import static battleship.game.ShipType.PATROL_BOAT;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Game;
import battleship.game.Move;
import battleship.game.Pair;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.Seed;
import battleship.game.Side;
import battleship.game.Size;
import battleship.habit.Habits;
import battleship.review.HidingRating.Comparison;
import battleship.review.HidingRating.Study;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HidingRatingTest {
    private static final Seed SEED = new Seed(1);
    private static final Move RESIGNATION = new Move.Resign(Side.ONE);

    private final Game small = battle(rules(5, 5, CRUISER), "a1 right", "b3 right");

    @Test
    void aFleetAllAlongTheRimIsFoundSoonerThanUsual() {
        Game game = battle(
                Preset.CLASSIC.rules(),
                "a1 right, a4 down, j2 down, c10 right, j8 down",
                "b2 right, h3 down, c5 down, e8 right, i10 right");

        Pair<HidingRating> ratings = rate(game.play(RESIGNATION));

        assertThat(ratings.one().comparison()).isEqualTo(Comparison.EASIER_TO_FIND);
        assertThat(ratings.two().shots()).isGreaterThan(ratings.one().shots());
        assertThat(ratings.one().usualShots())
                .isEqualTo(ratings.two().usualShots())
                .isBetween(40.0, 48.0);
    }

    @Test
    void aFleetThatFillsItsOceanIsAsGoodAsAny() {
        Game game = fire(battle(rules(1, 1, PATROL_BOAT), "a1 right", "a1 right"), "a1");

        assertThat(rate(game).one()).isEqualTo(new HidingRating(1, 1, 0, Study.NONE));
    }

    @ParameterizedTest
    @CsvSource({"49, HARDER_TO_FIND", "48, ABOUT_USUAL", "40, ABOUT_USUAL", "39, EASIER_TO_FIND"})
    void onlyADifferenceBeyondChanceCounts(double shots, Comparison comparison) {
        assertThat(new HidingRating(shots, 44, 2, Study.NONE).comparison()).isEqualTo(comparison);
    }

    @Test
    void anUnfinishedGameTellsNothingOfItsFleets() {
        assertThat(HidingRating.of(fire(small, "a1"), Habits.UNKNOWN, SEED, done -> {}))
                .isEmpty();
    }

    @Test
    void theSeedDecidesTheRating() {
        assertThat(rate(small.play(RESIGNATION))).isEqualTo(rate(small.play(RESIGNATION)));
    }

    @Test
    void reportsProgressGameByGame() {
        List<Integer> done = new ArrayList<>();

        HidingRating.of(small.play(RESIGNATION), Habits.UNKNOWN, SEED, done::add);

        assertThat(done)
                .isEqualTo(IntStream.rangeClosed(1, HidingRating.trialGames(small.rules()))
                        .boxed()
                        .toList());
    }

    @Test
    void aLargeOceanGetsFewerGames() {
        Rules classic = Preset.CLASSIC.rules();

        assertThat(HidingRating.trialGames(classic.with(new Size(25, 25))))
                .isLessThan(HidingRating.trialGames(classic));
    }

    private static Pair<HidingRating> rate(Game game) {
        return HidingRating.of(game, Habits.UNKNOWN, SEED, done -> {}).orElseThrow();
    }
}
