package battleship.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The shots that a series of trials took, and the time.
 *
 * @param standardError of the mean; 0 for a single game
 * @param median the lower of the two middle games when their number is even
 */
public record Statistics(
        int games,
        double mean,
        double standardError,
        int median,
        int fewest,
        int most,
        double millisPerMove,
        double slowestMillis,
        List<Statistics.Bar> histogram) {

    private static final int MOST_BARS = 15;
    private static final List<Integer> ROUND_WIDTHS = List.of(1, 2, 5, 10, 20, 25, 50);
    private static final double NANOS_PER_MILLI = 1e6;

    /** The games that took from so many shots to so many, both included. */
    public record Bar(int from, int to, int games) {}

    public Statistics {
        histogram = List.copyOf(histogram);
    }

    public static Statistics of(List<Trial> trials) {
        if (trials.isEmpty()) {
            throw new IllegalArgumentException("Statistics need a trial");
        }
        int[] shots = trials.stream().mapToInt(Trial::shots).toArray();
        Arrays.sort(shots);
        double mean = Arrays.stream(shots).average().orElseThrow();
        long nanos = trials.stream().mapToLong(Trial::totalNanos).sum();
        long moves = trials.stream().mapToLong(Trial::moves).sum();
        long slowest = trials.stream().mapToLong(Trial::slowestNanos).max().orElseThrow();
        return new Statistics(
                shots.length,
                mean,
                standardError(shots, mean),
                shots[(shots.length - 1) / 2],
                shots[0],
                shots[shots.length - 1],
                nanos / NANOS_PER_MILLI / moves,
                slowest / NANOS_PER_MILLI,
                bars(shots));
    }

    private static double standardError(int[] shots, double mean) {
        double squares = Arrays.stream(shots)
                .mapToDouble(count -> (count - mean) * (count - mean))
                .sum();
        return shots.length == 1 ? 0 : Math.sqrt(squares / (shots.length - 1) / shots.length);
    }

    private static List<Bar> bars(int[] sortedShots) {
        int fewest = sortedShots[0];
        int most = sortedShots[sortedShots.length - 1];
        int width = ROUND_WIDTHS.stream()
                .filter(round -> most / round - fewest / round < MOST_BARS)
                .findFirst()
                .orElseThrow();
        int[] games = new int[most / width + 1];
        for (int shots : sortedShots) {
            games[shots / width]++;
        }
        List<Bar> bars = new ArrayList<>();
        for (int bar = fewest / width; bar < games.length; bar++) {
            bars.add(new Bar(bar * width, (bar + 1) * width - 1, games[bar]));
        }
        return bars;
    }
}
