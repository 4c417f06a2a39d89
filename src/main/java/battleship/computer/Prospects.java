package battleship.computer;

/** What a shot at each cell promises, in the terms that {@link Scoring} weighs. All arrays are by cell. */
final class Prospects {
    /** A ship less likely than this to be still unhit does not steer the search. */
    private static final double DOUBT = 0.02;

    private final Chart chart;
    private final double[] chances;
    private final int quarry;

    /** {@code chances} are by berth id. */
    Prospects(Chart chart, double[] chances) {
        this.chart = chart;
        this.chances = chances;
        quarry = findQuarry();
    }

    /** The length of the shortest unhit ship, which will take longest to find. No plan finds a one-cell ship sooner. */
    private int findQuarry() {
        int shortest = Chart.LENGTHS - 1;
        for (int length : chart.lengths()) {
            double unhit = 0;
            for (Berth berth : chart.clear(length)) {
                unhit += chances[berth.id()];
            }
            shortest = length > 1 && unhit > DOUBT ? length : shortest;
        }
        return shortest;
    }

    /** The chance of hitting a ship that has been hit before. */
    double[] chase() {
        double[] chase = blank();
        for (Berth berth : chart.struck()) {
            berth.addTo(chase, chances[berth.id()]);
        }
        return chase;
    }

    /** The chance of finding a new ship. */
    double[] discovery() {
        double[] discovery = blank();
        for (int length : chart.lengths()) {
            addDiscoveries(length, 1, discovery);
        }
        return discovery;
    }

    /** The same, with long ships counted for less: the search for the quarry will come upon them anyway. */
    double[] search() {
        double[] search = blank();
        for (int length : chart.lengths()) {
            double ratio = Math.min((double) quarry / length, 1);
            addDiscoveries(length, ratio * Math.sqrt(ratio), search);
        }
        return search;
    }

    /** The chance of finding a one-cell ship. */
    double[] speck() {
        double[] speck = blank();
        addDiscoveries(1, 1, speck);
        return speck;
    }

    /** The cell's part in the {@link Plan} for the quarry, which grows from the cells of most promise. */
    double[] plan(double[] promise) {
        return Plan.credits(chart.clear(quarry), chances, promise);
    }

    /** How many ships are expected to border the cell. */
    double[] bordering() {
        double[] bordering = blank();
        for (Berth berth : chart.berths()) {
            for (int cell : chart.reach(berth)) {
                bordering[cell] += chances[berth.id()];
            }
            berth.addTo(bordering, -chances[berth.id()]);
        }
        return bordering;
    }

    private void addDiscoveries(int length, double worth, double[] byCell) {
        for (Berth berth : chart.clear(length)) {
            berth.addTo(byCell, worth * chances[berth.id()]);
        }
    }

    private double[] blank() {
        return new double[chart.size().area()];
    }
}
