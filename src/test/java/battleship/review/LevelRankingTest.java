package battleship.review;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.computer.Strategy;
import battleship.game.Game;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.Side;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The judgement must mean something. {@code ReviewBenchmark} shows the same over many more games. */
class LevelRankingTest {
    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "POLISH", "SALVO"})
    void skillRunsFromRandomShotsThroughTheLevelsToHard(Preset preset) {
        double random = skill(preset, FlawedShooter.RANDOM);
        double easy = skill(preset, Strategy.of(Level.EASY));
        double normal = skill(preset, Strategy.of(Level.NORMAL));
        double hard = skill(preset, Strategy.of(Level.HARD));

        assertThat(random).isLessThan(10);
        assertThat(easy).isStrictlyBetween(random + 10, normal - 5);
        assertThat(hard).isGreaterThan(Math.max(95, normal + 10));
    }

    @Test
    void oneSidesSkillIsTheSameRatedAloneOrInTheReview() {
        Game game = SelfPlay.games(Preset.CLASSIC.rules(), Level.HARD, Level.NORMAL, 1, 1)
                .get(0);

        assertThat(Review.skill(CoachedGames.betweenAnnAndBob(game), Side.TWO))
                .hasValue(SelfPlay.review(game)
                        .summary(Side.TWO)
                        .skill()
                        .orElseThrow()
                        .points());
    }

    private static double skill(Preset preset, Strategy shooter) {
        return SelfPlay.meanSkill(SelfPlay.summaries(preset.rules(), shooter, 4, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"hits=anonymous", "hits=named", "sonar=2", "spacing=apart", "shots=9"})
    void noShotOfASalvoByHardIsPoor(String change) {
        Rules rules = SelfPlay.changed(Preset.SALVO.rules(), change);

        assertThat(SelfPlay.summaries(rules, Strategy.of(Level.HARD), 6, 1))
                .flatMap(Summary::ratings)
                .allMatch(rating -> rating.cellRating().quality() > 0.9);
    }

    /** The heat map knows nothing of habits, while {@code hard} notices a fleet that keeps to the rim. */
    @Test
    void anUnlikelyCellThatHardChoosesIsNoMistake() {
        String alongTheRim = "a1 right, a4 down, j2 down, c10 right, j8 down";
        Game start = Games.battle(Preset.CLASSIC.rules(), alongTheRim, alongTheRim);
        Game game = SelfPlay.finish(start, Strategy.of(Level.HARD), Strategy.of(Level.EASY), new SplittableRandom(1));

        assertThat(SelfPlay.review(game).summary(Side.ONE).ratings())
                .filteredOn(rating -> rating.chance() < rating.bestChance() / 2)
                .isNotEmpty()
                .allMatch(rating -> rating.cellRating().grade() == CellRating.Grade.GOOD);
    }

    @Test
    void everyMistakeHasABestCellAtLeastTwiceAsLikelyUnderAnyRules() {
        SplittableRandom random = new SplittableRandom(2);
        for (int round = 0; round < 30; round++) {
            Rules rules = Games.randomRules(random, 7);
            Review review = SelfPlay.review(
                    SelfPlay.games(rules, Level.EASY, Level.HARD, 1, round).get(0));

            assertThat(review.summary(Side.ONE).skill().map(Skill::points).orElse(0))
                    .isBetween(0, 100);
            for (ShotReview mistake : review.summary(Side.ONE).mistakes()) {
                assertThat(mistake.bestChance()).isGreaterThan(2 * mistake.chance());
                MistakeKind kind = mistake.cellRating().fault().orElseThrow();
                if (kind != MistakeKind.WOUNDED_SHIP_LEFT && kind != MistakeKind.CONTACT_LEFT) {
                    assertThat(kind == MistakeKind.NO_SHIP_POSSIBLE)
                            .as("proven water is called so, and nothing else is")
                            .isEqualTo(mistake.impossible());
                }
                assertThat(review.judgeInstead(mistake, mistake.bestCell()).isSolution())
                        .isTrue();
            }
        }
    }
}
