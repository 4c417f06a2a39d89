package battleship.computer;

import java.util.Arrays;

/**
 * The shots that a series of games took on average.
 *
 * @param standardError the standard error of the mean, which is 0 for a single game
 */
public record MeanShots(double mean, double standardError) {
    public static MeanShots of(int... shots) {
        double mean = Arrays.stream(shots).average().orElseThrow();
        double squares = Arrays.stream(shots)
                .mapToDouble(count -> (count - mean) * (count - mean))
                .sum();
        return new MeanShots(mean, shots.length == 1 ? 0 : Math.sqrt(squares / (shots.length - 1) / shots.length));
    }
}
