package battleship.computer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.computer.Statistics.Bar;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StatisticsTest {
    @Test
    void sumsUpTheShots() {
        Statistics statistics = of(44, 40, 48, 44, 49);

        assertThat(statistics.histogram().stream().mapToInt(Bar::games).sum()).isEqualTo(5);
        assertThat(statistics.shots().mean()).isEqualTo(45);
        assertThat(statistics.shots().standardError()).isCloseTo(Math.sqrt(13.0 / 5), within(1e-12));
        assertThat(List.of(statistics.fewest(), statistics.median(), statistics.most()))
                .containsExactly(40, 44, 49);
    }

    @Test
    void timesMovesRatherThanShots() {
        Statistics statistics =
                Statistics.of(List.of(new Trial(50, 10, 4_000_000, 900_000), new Trial(50, 10, 6_000_000, 2_500_000)));

        assertThat(statistics.millisPerMove()).isEqualTo(0.5);
        assertThat(statistics.slowestMillis()).isEqualTo(2.5);
    }

    @Test
    void oneGameHasNoErrorAndOneBar() {
        assertThat(of(17).shots().standardError()).isZero();
        assertThat(of(17).histogram()).containsExactly(new Bar(17, 17, 1));
    }

    @Test
    void barsHaveARoundWidthAndLeaveNoGap() {
        assertThat(of(22, 24, 25, 68).histogram())
                .hasSize(10)
                .startsWith(new Bar(20, 24, 2), new Bar(25, 29, 1), new Bar(30, 34, 0))
                .endsWith(new Bar(65, 69, 1));
    }

    @Test
    void theWidestRangeStillHasFewBars() {
        assertThat(of(1, 625).histogram()).hasSizeLessThanOrEqualTo(15);
    }

    private static Statistics of(int... shots) {
        return Statistics.of(IntStream.of(shots)
                .mapToObj(count -> new Trial(count, count, 0, 0))
                .toList());
    }
}
