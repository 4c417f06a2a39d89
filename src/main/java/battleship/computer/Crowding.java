package battleship.computer;

import static battleship.computer.Chances.SLIM;
import static battleship.computer.Chances.power;

import java.util.Arrays;

/**
 * How unhit ships get in one another's way. A berth is as likely as the other ships are to leave it free, which depends
 * in turn on where they are likely to be; a few rounds of that reasoning (belief propagation) settle it.
 */
final class Crowding {
    /** The share of the old estimate that a round keeps, without which crowded oceans would oscillate. */
    private static final double DAMPING = 0.3;

    /** Under {@code apart}, about how often two ships that clash with a third also clash with each other. */
    private static final double MUTUAL_CLASH = 0.75;

    private final Chart chart;
    private final double[] ships;
    private final double[] vacant;
    private final ClashTable table;
    private final double[][] leftFree = new double[Chart.LENGTHS][];
    private final double[][] harmony = new double[Chart.LENGTHS][Chart.LENGTHS];
    private final double[] room = new double[Chart.LENGTHS];
    private final double[] weights;
    private final double[] weightsWithoutRival;

    /**
     * @param ships by length, how many are expected to be unhit
     * @param vacant by berth id, the chance that the hit ships leave it free
     */
    Crowding(Chart chart, double[] ships, double[] vacant, int rounds) {
        this.chart = chart;
        this.ships = ships;
        this.vacant = vacant;
        table = new ClashTable(chart);
        weights = vacant.clone();
        weightsWithoutRival = new double[vacant.length];
        for (int length : chart.lengths()) {
            leftFree[length] = ones(chart);
            room[length] = chart.clear(length).length;
            Arrays.fill(harmony[length], 1);
        }
        for (int round = 0; round < rounds; round++) {
            for (int length : chart.lengths()) {
                adjust(length, round == 0 ? 0 : DAMPING);
            }
        }
    }

    /** As if no ship had been hit. */
    static Crowding ofAllAfloat(Chart chart, int rounds) {
        double[] ships = new double[Chart.LENGTHS];
        Arrays.setAll(ships, chart::afloat);
        return new Crowding(chart, ships, ones(chart), rounds);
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
            double free = leftFreeByAll(berth) * (chart.gap() > 0 ? exclusion(berth) : 1);
            weights[berth.id()] = Math.max(free, SLIM * SLIM);
            room[length] += weight(berth);
        }
    }

    private double leftFreeByAll(Berth berth) {
        double free = vacant[berth.id()];
        for (int rival : chart.lengths()) {
            free *= Chances.allOf(leftFree(rival, berth), rivals(berth.length(), rival));
        }
        return free;
    }

    /**
     * Two rivals that both clash with a berth often clash with each other, so they seldom do it together, and the berth
     * is free less often than if they were independent. This is the factor for that.
     */
    private double exclusion(Berth berth) {
        double clashes = 0;
        double squares = 0;
        for (int rival : chart.lengths()) {
            double clash = 1 - leftFree(rival, berth);
            clashes += rivals(berth.length(), rival) * clash;
            squares += rivals(berth.length(), rival) * clash * clash;
        }
        double pairs = Math.max(clashes * clashes - squares, 0) / 2;
        // Close to exp(-MUTUAL_CLASH * pairs), at a fraction of the cost.
        return power(1 / (1 + MUTUAL_CLASH * pairs / 8), 8);
    }

    private void giveWay(int length, int rival, double damping) {
        // The rival is taken as it would lie without this ship, or their clash would count twice.
        for (Berth berth : chart.clear(rival)) {
            weightsWithoutRival[berth.id()] =
                    weight(berth) / Chances.allOf(leftFree(length, berth), Math.min(ships[length], 1));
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

    private double rivals(int length, int rivalLength) {
        return rivalLength == length ? Math.max(ships[length] - 1, 0) : ships[rivalLength];
    }

    private static double[] ones(Chart chart) {
        double[] ones = new double[chart.berths().size()];
        Arrays.fill(ones, 1);
        return ones;
    }
}
