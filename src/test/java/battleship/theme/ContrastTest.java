package battleship.theme;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Side;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Contrast ratios as WCAG defines them, of what each kind of eye sees, in 24 bits and in xterm's 256 colours. */
class ContrastTest {
    private static final List<Integer> WATERS =
            List.of(Palette.SEA, Palette.SEA_OTHER, Palette.SEA_IDLE, Palette.SEA_IDLE_OTHER, Palette.SEA_LIT);

    /** The weights of linear red, green and blue in brightness, after the matrices of Machado, Oliveira and Fernandes (2009). */
    enum Eye {
        NORMAL(0.2126, 0.7152, 0.0722),
        PROTANOPIA(0.1140, 0.7827, 0.1033),
        DEUTERANOPIA(0.2776, 0.6671, 0.0553),
        TRITANOPIA(0.2112, 0.6993, 0.0895);

        private final double[] weights;

        Eye(double... weights) {
            this.weights = weights;
        }

        double brightness(int rgb) {
            double sum = 0.05;
            for (int channel = 0; channel < 3; channel++) {
                double value = (rgb >> 16 - 8 * channel & 0xFF) / 255.0;
                sum += weights[channel] * (value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4));
            }
            return sum;
        }

        /** How many times brighter the first is than the second, at the depth of colour where that is least. */
        double ratio(int bright, int dark) {
            return Math.min(brightness(bright) / brightness(dark), brightness(xterm(bright)) / brightness(xterm(dark)));
        }
    }

    private static int xterm(int colour) {
        int index = colour >>> 24;
        if (index >= 232) {
            return 0x010101 * (8 + 10 * (index - 232));
        }
        return IntStream.of((index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6)
                .reduce(0, (rgb, level) -> rgb << 8 | (level == 0 ? 0 : 55 + 40 * level));
    }

    @ParameterizedTest
    @EnumSource(Eye.class)
    void everyStateStandsOutFromTheWaterAroundIt(Eye eye) {
        for (int water : WATERS) {
            assertThat(eye.ratio(Palette.YELLOW, water)).as("a hit's core").isGreaterThan(2.9);
            assertThat(eye.ratio(Palette.of(Side.ONE), water))
                    .as("player 1's cursor")
                    .isGreaterThan(1.8);
            assertThat(eye.ratio(Palette.of(Side.TWO), water))
                    .as("player 2's cursor")
                    .isGreaterThan(1.8);
            assertThat(eye.ratio(Palette.DECK, water)).as("a ship").isGreaterThan(2);

            assertThat(eye.ratio(Palette.GUN, water)).as("a submarine").isGreaterThan(1.4);
            assertThat(eye.ratio(water, Palette.SEA_SPENT)).as("a miss").isGreaterThan(1.6);
        }
        assertThat(eye.ratio(Palette.WRECK, Palette.SEA_SPENT))
                .as("a wreck, on the spent water around it")
                .isGreaterThan(2);
        assertThat(eye.ratio(Palette.WRECK_SHADE, Palette.SEA_SPENT))
                .as("its darker side")
                .isGreaterThan(1.8);
        assertThat(eye.ratio(Palette.YELLOW, Palette.RED))
                .as("a hit's core in its fire")
                .isGreaterThan(2.5);
        assertThat(eye.ratio(Palette.DECK, Palette.RED)).as("a ship's fire").isGreaterThan(1.8);
        assertThat(eye.ratio(Palette.RIPPLE, Palette.SEA_SPENT))
                .as("a miss's ripple")
                .isGreaterThan(1.6);
    }

    @ParameterizedTest
    @EnumSource(Eye.class)
    void theMissesAreTheQuietestThingOnTheOcean(Eye eye) {
        assertThat(eye.ratio(Palette.SEA, Palette.RIPPLE))
                .as("no brighter than open water")
                .isGreaterThanOrEqualTo(1);
        assertThat(eye.ratio(Palette.RIPPLE, Palette.SEA_SPENT))
                .isLessThan(eye.ratio(Palette.WRECK, Palette.SEA_SPENT));
        assertThat(eye.ratio(Palette.WRECK, Palette.SEA_SPENT)).isLessThan(eye.ratio(Palette.YELLOW, Palette.SEA));
    }
}
