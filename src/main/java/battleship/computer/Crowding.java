package battleship.computer;

import java.util.Arrays;

/**
 * How unhit ships get in one another's way. A berth is as likely as the other ships are to leave it free, which depends
 * in turn on where they are likely to be; a few rounds of that reasoning (belief propagation) settle it.
 */
final class Crowding {
    /** Stands for a chance that is estimated at zero, since only proof may rule a berth out. */
    static final double SLIM = 1e-6;

    /** The share of the old estimate that a round keeps, without which crowded oceans would oscillate. */
    private static final double DAMPING = 0.3;

    private final Chart chart;
    private final ClashTable table;
    private final double[][] leftFree = new double[Chart.LENGTHS][];
    private final double[][] harmony = new double[Chart.LENGTHS][Chart.LENGTHS];
    private final double[] room = new double[Chart.LENGTHS];
    private final double[] weights;
    private final double[] weightsWithoutRival;

    Crowding(Chart chart, int rounds) {
        this.chart = chart;
        table = new ClashTable(chart);
        weights = ones();
        weightsWithoutRival = ones();
        for (int length : chart.lengths()) {
            leftFree[length] = ones();
            room[length] = chart.clear(length).length;
            Arrays.fill(harmony[length], 1);
        }
        for (int round = 0; round < rounds; round++) {
            for (int length : chart.lengths()) {
                adjust(length, round == 0 ? 0 : DAMPING);
            }
        }
    }

    /** In proportion to the chance that an unhit ship lies in this clear berth. */
    double weight(Berth berth) {
        return weights[berth.id()];
    }

    /** How many berths an unhit ship can expect the others to leave it. */
    double room(int length) {
        return room[length];
    }

    /** The chance that one unhit ship of that length leaves the berth free. */
    double leftFree(int length, Berth berth) {
        return leftFree[length][berth.id()];
    }

    /** The chance that two unhit ships, each placed without regard to the other, do not clash. */
    double harmony(int length, int otherLength) {
        return harmony[length][otherLength];
    }

    private void adjust(int length, double damping) {
        for (int rival : chart.lengths()) {
            if (rivals(length, rival) > 0 && chart.clear(rival).length > 0) {
                giveWay(length, rival, damping);
            }
        }
        room[length] = 0;
        for (Berth berth : chart.clear(length)) {
            double weight = 1;
            for (int rival : chart.lengths()) {
                weight *= power(leftFree(rival, berth), rivals(length, rival));
            }
            weights[berth.id()] = Math.max(weight, SLIM * SLIM);
            room[length] += weight(berth);
        }
    }

    private void giveWay(int length, int rival, double damping) {
        // The rival is taken as it would lie without this ship, or their clash would count twice.
        for (Berth berth : chart.clear(rival)) {
            weightsWithoutRival[berth.id()] = weight(berth) / leftFree(length, berth);
        }
        double total = table.load(rival, chart.clear(rival), weightsWithoutRival);
        double[] free = leftFree[rival];
        double harmonious = 0;
        for (Berth berth : chart.berths(length)) {
            double chance = Math.max(1 - table.clashingWith(berth) / total, SLIM);
            free[berth.id()] = damping * free[berth.id()] + (1 - damping) * chance;
            harmonious += berth.isStruck() ? 0 : chance;
        }
        if (harmonious > 0) {
            harmony[length][rival] = harmonious / chart.clear(length).length;
        }
    }

    private int rivals(int length, int rivalLength) {
        return chart.afloat(rivalLength) - (rivalLength == length ? 1 : 0);
    }

    private double[] ones() {
        double[] ones = new double[chart.berths().size()];
        Arrays.fill(ones, 1);
        return ones;
    }

    /** Unlike {@link Math#pow}, the same on every JVM, and fast for the small exponents that fleets have. */
    static double power(double base, int exponent) {
        if (exponent <= 1) {
            return exponent == 1 ? base : 1;
        }
        return power(base * base, exponent / 2) * (exponent % 2 == 1 ? base : 1);
    }
}
