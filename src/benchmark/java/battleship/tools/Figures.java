package battleship.tools;

import java.util.List;
import java.util.Locale;

/** How the benchmarks sum up and print their times. */
final class Figures {
    private Figures() {}

    static double quantile(List<Double> values, double share) {
        return values.stream().sorted().toList().get((int) (share * (values.size() - 1)));
    }

    static void printTimes(String what, List<Double> times) {
        print("%s: median %.2f ms, 99th percentile %.2f ms", what, quantile(times, 0.5), quantile(times, 0.99));
    }

    static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
