package battleship.computer;

import battleship.game.Ship;
import battleship.game.TargetView;
import java.util.Arrays;

/** A guess at the opponent's {@link Habit}, by Bayes' rule from the wrecks, hits and misses of this game alone. */
final class Hunch {
    private static final Habit[] HABITS = Habit.values();
    private static final Zone[] ZONES = Zone.values();

    private final Chart chart;
    private final Odds odds;
    private final Spread now;
    private final double[] beliefs = new double[HABITS.length];

    /** {@code opening} is the spread before the first shot, against which the evidence is measured. */
    Hunch(TargetView view, Chart chart, Odds odds, Spread opening) {
        this.chart = chart;
        this.odds = odds;
        now = new Spread(chart, odds);
        int[][] wrecks = new int[Chart.LENGTHS][ZONES.length];
        for (Ship wreck : view.wrecks()) {
            wrecks[wreck.length()][Zone.of(wreck, chart.size()).ordinal()]++;
        }
        Arrays.setAll(beliefs, habit -> logOfEvidence(HABITS[habit], wrecks, opening));
        double strongest = Arrays.stream(beliefs).max().orElseThrow();
        double total = 0;
        for (Habit habit : HABITS) {
            beliefs[habit.ordinal()] = habit.share() * StrictMath.exp(beliefs[habit.ordinal()] - strongest);
            total += beliefs[habit.ordinal()];
        }
        for (Habit habit : HABITS) {
            beliefs[habit.ordinal()] /= total;
        }
    }

    /** Each ship speaks for a habit as far as that likes its possible places better than it did at the opening. */
    private double logOfEvidence(Habit habit, int[][] wrecks, Spread opening) {
        double log = logOfPower(now.likingOfHits(habit), now.hitShips());
        for (int length = 1; length < Chart.LENGTHS; length++) {
            double usual = opening.liking(habit, length);
            log += logOfPower(now.liking(habit, length) / usual, chart.afloat(length));
            for (Zone zone : ZONES) {
                log += logOfPower(habit.liking(zone) / usual, wrecks[length][zone.ordinal()]);
            }
        }
        return log;
    }

    private static double logOfPower(double base, double exponent) {
        return exponent == 0 ? 0 : exponent * StrictMath.log(base);
    }

    double belief(Habit habit) {
        return beliefs[habit.ordinal()];
    }

    /** The odds by berth id, each habit bending them as far as it is believed. */
    double[] chances() {
        double[][] clearBend = new double[Chart.LENGTHS][ZONES.length];
        double[][] struckBend = new double[Chart.LENGTHS][ZONES.length];
        for (Habit habit : HABITS) {
            double likingOfHits = now.likingOfHits(habit);
            for (int length : chart.lengths()) {
                for (Zone zone : ZONES) {
                    double bend = belief(habit) * habit.liking(zone) / now.liking(habit, length);
                    clearBend[length][zone.ordinal()] += bend;
                    struckBend[length][zone.ordinal()] += bend / likingOfHits;
                }
            }
        }
        double[] chances = new double[chart.berths().size()];
        for (Berth berth : chart.berths()) {
            double[][] bend = berth.isStruck() ? struckBend : clearBend;
            chances[berth.id()] = odds.of(berth)
                    * bend[berth.length()][Zone.of(berth, chart.size()).ordinal()];
        }
        return chances;
    }
}
