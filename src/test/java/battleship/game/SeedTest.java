package battleship.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SeedTest {
    /** A saved game goes on as it would have only while these stay the same. */
    @Test
    void aSeedMeansTheSameInEveryVersion() {
        assertThat(new Seed(7).random(Seed.Purpose.AIM, Side.TWO, 3).nextLong()).isEqualTo(-2584714893396611093L);
        assertThat(Starter.RANDOM.choose(new Seed(7))).isEqualTo(Side.TWO);
    }

    @Test
    void aDecisionDrawsTheSameNumbersEachTime() {
        assertThat(new Seed(7).random(Seed.Purpose.AIM, Side.TWO, 3).longs(5).toArray())
                .isEqualTo(new Seed(7)
                        .random(Seed.Purpose.AIM, Side.TWO, 3)
                        .longs(5)
                        .toArray());
    }

    @Test
    void noTwoDecisionsShareAGenerator() {
        List<Long> draws = new ArrayList<>();
        for (int value = 0; value < 10; value++) {
            for (Seed.Purpose purpose : Seed.Purpose.values()) {
                for (int move = 0; move < 10; move++) {
                    draws.add(new Seed(value).random(purpose, Side.ONE, move).nextLong());
                    draws.add(new Seed(value).random(purpose, Side.TWO, move).nextLong());
                }
            }
        }
        assertThat(draws).doesNotHaveDuplicates();
    }

    @Test
    void theDrawForTheFirstShotIsFairOverSmallSeeds() {
        long opensWithOne = LongStream.range(0, 1000)
                .filter(value -> Starter.RANDOM.choose(new Seed(value)) == Side.ONE)
                .count();

        assertThat(opensWithOne).isBetween(450L, 550L);
    }

    @Test
    void aChosenStarterIgnoresTheSeed() {
        assertThat(LongStream.range(0, 20).mapToObj(Seed::new))
                .allMatch(seed -> Starter.ONE.choose(seed) == Side.ONE && Starter.TWO.choose(seed) == Side.TWO);
    }

    @Test
    void eachGameOfASeriesHasItsOwnSeed() {
        assertThat(IntStream.range(1, 100).mapToObj(new Seed(7)::ofGame))
                .doesNotHaveDuplicates()
                .allMatch(seed -> seed.value() >= 0);
    }
}
