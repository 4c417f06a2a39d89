package battleship.computer;

import java.util.ArrayList;
import java.util.List;

/**
 * A summary of the shots and the time that some trials took.
 *
 * @param median the lower of the two middle games when their number is even
 */
public record Statistics(
        MeanShots shots,
        int median,
        int fewest,
        int most,
        double millisPerMove,
        double slowestMillis,
        List<Statistics.Bar> histogram) {

    private static final int MAX_BARS = 15;
    private static final List<Integer> ROUND_WIDTHS = List.of(1, 2, 5, 10, 20, 25, 50);
    private static final double NANOS_PER_MILLI = 1e6;

    /** How many games took a number of shots in this range, both ends included. */
    public record Bar(int from, int to, int games) {}

    public static Statistics of(List<Trial> trials) {
        int[] shots = trials.stream().mapToInt(Trial::shots).sorted().toArray();
        long nanos = trials.stream().mapToLong(Trial::totalNanos).sum();
        long moves = trials.stream().mapToLong(Trial::moves).sum();
        long slowest = trials.stream().mapToLong(Trial::slowestNanos).max().orElseThrow();
        return new Statistics(
                MeanShots.of(shots),
                shots[(shots.length - 1) / 2],
                shots[0],
                shots[shots.length - 1],
                nanos / NANOS_PER_MILLI / moves,
                slowest / NANOS_PER_MILLI,
                bars(shots));
    }

    private static List<Bar> bars(int[] sortedShots) {
        int fewest = sortedShots[0];
        int most = sortedShots[sortedShots.length - 1];
        int width = ROUND_WIDTHS.stream()
                .filter(round -> most / round - fewest / round < MAX_BARS)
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
        return List.copyOf(bars);
    }
}
