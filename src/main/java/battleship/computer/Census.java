package battleship.computer;

import org.jspecify.annotations.Nullable;

/** Exact odds, from going through every layout: first the ships that cover the hits, then the others. */
final class Census {
    /** How far hits and clashes may plausibly cut down the number of ways to choose berths. */
    private static final int HOPED_PRUNING = 100;

    private final Chart chart;
    private final Draft draft;
    private final Berth[][] berthsByHit;
    private final double[] layoutsByBerth;
    private int stepsLeft;

    private Census(Chart chart, int steps) {
        this.chart = chart;
        draft = new Draft(chart);
        berthsByHit = chart.berthsByHit();
        layoutsByBerth = new double[chart.berths().size()];
        stepsLeft = steps;
    }

    /** Null if the layouts are too many to count in so many steps. */
    static @Nullable Odds take(Chart chart, int steps) {
        if (waysToChooseBerths(chart) > (double) steps * HOPED_PRUNING) {
            return null;
        }
        Census census = new Census(chart, steps);
        double layouts = census.coverHits(0);
        if (census.stepsLeft < 0 || layouts == 0) {
            return null;
        }
        for (int id = 0; id < census.layoutsByBerth.length; id++) {
            census.layoutsByBerth[id] /= layouts;
        }
        return new Odds(census.layoutsByBerth, Odds.Certainty.EXACT);
    }

    private static double waysToChooseBerths(Chart chart) {
        double ways = 1;
        for (int length : chart.lengths()) {
            int berths = chart.berths(length).length;
            for (int ship = 0; ship < chart.afloat(length); ship++) {
                ways *= (berths - ship) / (ship + 1.0);
            }
        }
        return ways;
    }

    private double coverHits(int from) {
        int hit = draft.nextUncoveredHit(from);
        if (hit == berthsByHit.length) {
            return placeUnhit(Chart.LENGTHS - 1, 0);
        }
        double layouts = 0;
        for (Berth berth : berthsByHit[hit]) {
            if (--stepsLeft >= 0 && draft.accepts(berth)) {
                draft.place(berth);
                layouts += credit(berth, coverHits(hit + 1));
                draft.remove(berth);
            }
        }
        return layouts;
    }

    /** Ships of one length take their berths in order, so that no layout is counted twice. */
    private double placeUnhit(int length, int from) {
        if (length == 0) {
            return 1;
        }
        int ships = draft.unplaced(length);
        if (ships == 0) {
            return placeUnhit(length - 1, 0);
        }
        Berth[] berths = chart.clear(length);
        boolean last = draft.unplaced() == 1;
        double layouts = 0;
        for (int i = from; i + ships <= berths.length && --stepsLeft >= 0; i++) {
            Berth berth = berths[i];
            if (!draft.accepts(berth)) {
                continue;
            }
            if (last) {
                layouts += credit(berth, 1);
            } else {
                draft.place(berth);
                layouts += credit(berth, placeUnhit(length, i + 1));
                draft.remove(berth);
            }
        }
        return layouts;
    }

    private double credit(Berth berth, double layouts) {
        layoutsByBerth[berth.id()] += layouts;
        return layouts;
    }
}
