package battleship.computer.odds;

import org.jspecify.annotations.Nullable;

/** Exact odds, from counting every layout by backtracking: first the ships that explain the clues, then the others. */
final class ExactOdds {
    /** How far hits and clashes may plausibly cut down the number of ways to choose places. */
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

    /** Null if the layouts are too many to count in so many steps. */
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

    /** A layout's weight is the share of the ways to give types to its ships that agree with the named hits. */
    private double explain(int from, double weight) {
        int clue = layout.nextOpenClue(from);
        if (clue == candidates.clues().count()) {
            return placeUnhit(Candidates.LENGTHS - 1, 0, weight);
        }
        double layouts = 0;
        int exclusions = layout.excluded().size();
        for (CandidatePlace place : candidates.clues().placesExplaining(clue)) {
            if (--stepsLeft >= 0 && layout.accepts(place)) {
                double share = (double) layout.shipsFor(place) / layout.unplaced(place.length());
                layout.add(place);
                layouts += addLayouts(place, explain(clue + 1, weight * share));
                layout.remove(place);
                layout.exclude(place);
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
        CandidatePlace[] places = candidates.unhit(length);
        boolean last = layout.unplaced() == 1;
        double layouts = 0;
        for (int i = from; i + ships <= places.length && --stepsLeft >= 0; i++) {
            CandidatePlace place = places[i];
            if (!layout.accepts(place)) {
                continue;
            }
            // Most steps end here, and a review counts at every shot, so the last ship is counted without being laid.
            if (last) {
                layouts += addLayouts(place, weight);
            } else {
                layout.add(place);
                layouts += addLayouts(place, placeUnhit(length, i + 1, weight));
                layout.remove(place);
            }
        }
        return layouts;
    }

    private double addLayouts(CandidatePlace place, double layouts) {
        layoutsByPlace[place.id()] += layouts;
        return layouts;
    }
}
