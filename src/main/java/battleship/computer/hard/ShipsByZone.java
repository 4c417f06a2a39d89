package battleship.computer.hard;

import battleship.computer.odds.CandidatePlace;
import battleship.computer.odds.Candidates;
import battleship.computer.odds.Odds;

/** How many ships of each length the odds expect in each zone, the hit ones apart from the unhit. */
public final class ShipsByZone {
    private static final Zone[] ZONES = Zone.values();

    private final double[][] unhit = new double[Candidates.LENGTHS][ZONES.length];
    private final double[][] hit = new double[Candidates.LENGTHS][ZONES.length];

    public ShipsByZone(Candidates candidates, Odds odds) {
        for (CandidatePlace place : candidates.all()) {
            (place.isWounded() ? hit : unhit)
                    [place.length()][Zone.of(place, candidates.size()).ordinal()] += odds.of(place);
        }
    }

    /** A habit's mean weight for the places left to a ship of that length: the unhit ones, unless it is surely hit. */
    double weight(Habit habit, int length) {
        return habit.weight(total(unhit[length]) > 0 ? unhit[length] : hit[length]);
    }

    double hitShips() {
        double ships = 0;
        for (double[] byZone : hit) {
            ships += total(byZone);
        }
        return ships;
    }

    /** A habit's mean weight for the places of the hit ships, relative to those that they would have if unhit. */
    double weightOfHits(Habit habit) {
        double weight = 0;
        for (int length = 1; length < Candidates.LENGTHS; length++) {
            weight += total(hit[length]) * habit.weight(hit[length]) / weight(habit, length);
        }
        return weight > 0 ? weight / hitShips() : 1;
    }

    private static double total(double[] byZone) {
        double total = 0;
        for (double ships : byZone) {
            total += ships;
        }
        return total;
    }
}
