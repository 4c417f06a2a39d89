package battleship.computer;

/** How many ships of each length the odds expect in each zone, the hit ones apart from the unhit. */
final class Spread {
    private static final Zone[] ZONES = Zone.values();

    private final double[][] unhit = new double[Chart.LENGTHS][ZONES.length];
    private final double[][] hit = new double[Chart.LENGTHS][ZONES.length];

    Spread(Chart chart, Odds odds) {
        for (Berth berth : chart.berths()) {
            (berth.isStruck() ? hit : unhit)
                    [berth.length()][Zone.of(berth, chart.size()).ordinal()] += odds.of(berth);
        }
    }

    /** How much a habit likes the places left to a ship of that length: the clear ones, unless it is surely hit. */
    double liking(Habit habit, int length) {
        return habit.liking(total(unhit[length]) > 0 ? unhit[length] : hit[length]);
    }

    double hitShips() {
        double ships = 0;
        for (double[] byZone : hit) {
            ships += total(byZone);
        }
        return ships;
    }

    /** How much better a habit likes the places of the hit ships than those that they would have if unhit. */
    double likingOfHits(Habit habit) {
        double liking = 0;
        for (int length = 1; length < Chart.LENGTHS; length++) {
            liking += total(hit[length]) * habit.liking(hit[length]) / liking(habit, length);
        }
        return liking > 0 ? liking / hitShips() : 1;
    }

    private static double total(double[] byZone) {
        double total = 0;
        for (double ships : byZone) {
            total += ships;
        }
        return total;
    }
}
