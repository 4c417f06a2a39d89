package battleship.computer.odds;

import org.jspecify.annotations.Nullable;

/** Counts every layout by backtracking. It first lays the ships that explain the clues, and then the others. */
final class ExactOdds {
    /**
     * A count is not even begun if the ways to choose places exceed the allowed steps by this factor. Hits and clashes
     * seldom rule out enough of them to make up for that.
     */
    private static final int ASSUMED_PRUNING = 100;

    private final Candidates candidates;
    private final PartialLayout layout;
    private final double[] layoutsByPlace;
    private int stepsLeft;

    private ExactOdds(Candidates candidates, int steps) {
        this.candidates = candidates;
        layout = new PartialLayout(candidates);
        layoutsByPlace = new double[candidates.all().size()];
        stepsLeft = steps;
    }

    /** Returns null if the layouts are too many to count in that many steps. */
    static @Nullable Odds count(Candidates candidates, int steps) {
        if (waysToChoosePlaces(candidates) > (double) steps * ASSUMED_PRUNING) {
            return null;
        }
        ExactOdds counter = new ExactOdds(candidates, steps);
        double layouts = counter.explain(0, 1);
        if (counter.stepsLeft < 0 || layouts == 0) {
            return null;
        }
        for (int id = 0; id < counter.layoutsByPlace.length; id++) {
            counter.layoutsByPlace[id] /= layouts;
        }
        return new Odds(counter.layoutsByPlace, Odds.Certainty.EXACT);
    }

    private static double waysToChoosePlaces(Candidates candidates) {
        double ways = 1;
        for (int length : candidates.lengths()) {
            int places = candidates.ofLength(length).length;
            for (int ship = 0; ship < candidates.afloat(length); ship++) {
                ways *= (places - ship) / (ship + 1.0);
            }
        }
        return ways;
    }

    /**
     * Counts the layouts that explain the clues from this one on. When hits name their ship, a layout counts as a
     * fraction: the chance that ships of the right lengths also have the named types.
     */
    private double explain(int from, double weight) {
        int clue = layout.nextOpenClue(from);
        if (clue == candidates.clues().count()) {
            return placeUnhit(Candidates.LENGTHS - 1, 0, weight);
        }
        double layouts = 0;
        int exclusions = layout.excluded().size();
        for (Candidate candidate : candidates.clues().placesExplaining(clue)) {
            if (--stepsLeft >= 0 && layout.accepts(candidate)) {
                double share = (double) layout.shipsFor(candidate) / layout.unplaced(candidate.length());
                layout.add(candidate);
                layouts += addLayouts(candidate, explain(clue + 1, weight * share));
                layout.remove(candidate);
                layout.exclude(candidate);
            }
        }
        layout.keepExclusions(exclusions);
        return layouts;
    }

    /** Ships of one length take their places in order, so that no layout is counted twice. */
    private double placeUnhit(int length, int from, double weight) {
        if (length == 0) {
            return weight;
        }
        int ships = layout.unplaced(length);
        if (ships == 0) {
            return placeUnhit(length - 1, 0, weight);
        }
        Candidate[] places = candidates.unhit(length);
        boolean last = layout.unplaced() == 1;
        double layouts = 0;
        for (int i = from; i + ships <= places.length && --stepsLeft >= 0; i++) {
            Candidate candidate = places[i];
            if (!layout.accepts(candidate)) {
                continue;
            }
            // Counting the last ship without laying it makes a heat map about three times as fast.
            if (last) {
                layouts += addLayouts(candidate, weight);
            } else {
                layout.add(candidate);
                layouts += addLayouts(candidate, placeUnhit(length, i + 1, weight));
                layout.remove(candidate);
            }
        }
        return layouts;
    }

    private double addLayouts(Candidate candidate, double layouts) {
        layoutsByPlace[candidate.id()] += layouts;
        return layouts;
    }
}
