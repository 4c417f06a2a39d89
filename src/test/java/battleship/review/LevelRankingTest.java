package battleship.review;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Game;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.Side;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The judgement must mean something. {@code ReviewBenchmark} shows the same over many more games. */
class LevelRankingTest {
    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "POLISH", "SALVO"})
    void skillRanksTheLevelsAndHardMakesHardlyAMistake(Preset preset) {
        List<Review> easy = SelfPlay.reviewsAgainstHard(preset.rules(), Level.EASY, 4, 1);
        List<Review> normal = SelfPlay.reviewsAgainstHard(preset.rules(), Level.NORMAL, 4, 1);
        List<Review> hard = SelfPlay.reviewsAgainstHard(preset.rules(), Level.HARD, 4, 1);

        assertThat(SelfPlay.mean(normal, Summary::skill))
                .isStrictlyBetween(SelfPlay.mean(easy, Summary::skill), SelfPlay.mean(hard, Summary::skill));
        assertThat(SelfPlay.mean(hard, summary -> summary.mistakes().size())).isLessThan(1);
    }

    /** The heat map knows nothing of habits, while {@code hard} notices a fleet that keeps to the rim. */
    @Test
    void anUnlikelyCellThatHardChoosesIsNoMistake() {
        String alongTheRim = "a1 right, a4 down, j2 down, c10 right, j8 down";
        Game start = Games.battle(Preset.CLASSIC.rules(), alongTheRim, alongTheRim);
        Game game = SelfPlay.finish(start, Level.HARD, Level.EASY, new SplittableRandom(1));

        assertThat(Review.of(game, done -> {}).summary(Side.ONE).ratings())
                .filteredOn(rating -> rating.chance() < rating.bestChance() / 2)
                .isNotEmpty()
                .allMatch(rating -> rating.cellRating().grade() == CellRating.Grade.GOOD);
    }

    @Test
    void everyMistakeHasABestCellAtLeastTwiceAsLikelyUnderAnyRules() {
        SplittableRandom random = new SplittableRandom(2);
        for (int round = 0; round < 30; round++) {
            Rules rules = Games.randomRules(random, 7);
            Review review =
                    SelfPlay.reviewsAgainstHard(rules, Level.EASY, 1, round).get(0);

            assertThat(review.summary(Side.ONE).skill()).isBetween(0.0, 1.0);
            for (ShotReview mistake : review.summary(Side.ONE).mistakes()) {
                assertThat(mistake.bestChance()).isGreaterThan(2 * mistake.chance());
                assertThat(review.judgeInstead(mistake, mistake.bestCell()).grade())
                        .isEqualTo(CellRating.Grade.BEST);
            }
        }
    }
}
