package battleship.computer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Estimated odds, from the ways in which ships can cover the hits. Each such explanation weighs as much as the room
 * that it leaves to the unhit ships, which {@link Crowding} estimates. When explanations abound, they are sampled.
 */
final class Explanations {
    /** With more hits than this, a sample is too thin to trust. */
    private static final int MOST_HITS = 20;

    /** Beyond this, ships are wedged in by several others at once, and reckoning with pairs goes astray. */
    private static final double FULLEST = 0.75;

    /** Steers the sample toward berths that explain several hits at once, as the final weights will. */
    private static final double PULL_OF_A_HIT = 5;

    /** A weight that underflowed to zero would pass for a proof. */
    private static final double LEAST_WEIGHT = 1e-200;

    private final Chart chart;
    private final Crowding crowding;
    private final Draft draft;
    private final Berth[][] berthsByHit;
    private final List<Berth> placed = new ArrayList<>();
    private final double[] weights;
    private final double[] unhitShips = new double[Chart.LENGTHS];
    // A fixed seed: the same position must always give the same odds.
    private final SplittableRandom random = new SplittableRandom(0);
    private boolean sampled;

    private Explanations(Chart chart, Crowding crowding) {
        this.chart = chart;
        this.crowding = crowding;
        draft = new Draft(chart);
        berthsByHit = chart.berthsByHit();
        weights = new double[chart.berths().size()];
    }

    /** Null if the position is too tangled for this method. */
    static @Nullable Odds weigh(Chart chart, Effort effort) {
        if (chart.hits().length > MOST_HITS || chart.fullness() > FULLEST) {
            return null;
        }
        Explanations explanations = new Explanations(chart, Crowding.ofAllAfloat(chart, effort.crowdingRounds()));
        double total = explanations.extend(0, 1, effort.explanations());
        return total > 0 && Double.isFinite(total) ? explanations.odds(total, effort) : null;
    }

    /** The weight of the explanations that go on from the draft. Its berths share the budget by their promise. */
    private double extend(int from, double weight, double budget) {
        int hit = draft.nextUncoveredHit(from);
        if (hit == berthsByHit.length) {
            return conclude(weight);
        }
        double totalPromise = 0;
        for (Berth berth : berthsByHit[hit]) {
            totalPromise += draft.accepts(berth) ? promise(berth) : 0;
        }
        double total = 0;
        double ticket = random.nextDouble();
        for (Berth berth : berthsByHit[hit]) {
            if (!draft.accepts(berth)) {
                continue;
            }
            // A berth whose share is below one is followed only that often, and then stands for those passed over.
            double share = budget * promise(berth) / totalPromise;
            double followed = Math.min(share, 1);
            ticket += followed;
            if (ticket >= 1) {
                ticket--;
                total += follow(berth, hit, weight / followed, share / followed);
            } else {
                sampled = true;
            }
        }
        return total;
    }

    private double follow(Berth berth, int hit, double weight, double budget) {
        double likelihood = likelihood(berth);
        for (Berth other : placed) {
            // The room of this ship was reckoned with that one still unhit and in its way.
            likelihood *= crowding.harmony(berth.length(), other.length());
        }
        draft.place(berth);
        placed.add(berth);
        double total = extend(hit + 1, weight * likelihood, budget);
        placed.remove(placed.size() - 1);
        draft.remove(berth);
        weights[berth.id()] += total;
        return total;
    }

    /** The fewer other places a ship has, the likelier it is to be in this one. */
    private double likelihood(Berth berth) {
        double room = crowding.room(berth.length());
        return draft.unplaced(berth.length()) / (room > 0 ? room : Chances.SLIM);
    }

    private double promise(Berth berth) {
        return Math.min(likelihood(berth), 1) * Chances.power(PULL_OF_A_HIT, berth.hits());
    }

    private double conclude(double weightOfHitShips) {
        double weight = weightOfHitShips;
        for (int length : chart.lengths()) {
            int unhit = draft.unplaced(length);
            if (unhit > chart.clear(length).length) {
                return 0;
            }
            double free = 1;
            for (Berth berth : placed) {
                free *= crowding.leftFree(length, berth);
            }
            weight *= Chances.power(free, unhit);
        }
        weight = Math.max(weight, LEAST_WEIGHT);
        for (int length : chart.lengths()) {
            unhitShips[length] += weight * draft.unplaced(length);
        }
        return weight;
    }

    private Odds odds(double total, Effort effort) {
        for (Berth berth : chart.struck()) {
            weights[berth.id()] /= total;
        }
        for (int length : chart.lengths()) {
            unhitShips[length] /= total;
        }
        Crowding unhit = berthsByHit.length == 0
                ? crowding
                : new Crowding(chart, unhitShips, leftVacantByHitShips(), effort.crowdingRounds());
        for (int length : chart.lengths()) {
            for (Berth berth : chart.clear(length)) {
                weights[berth.id()] = unhitShips[length] * unhit.weight(berth) / unhit.room(length);
            }
        }
        return new Odds(weights, sampled ? Odds.Certainty.SAMPLED : Odds.Certainty.ZEROS_PROVEN);
    }

    private double[] leftVacantByHitShips() {
        double[] clashes = new double[weights.length];
        ClashTable table = new ClashTable(chart);
        for (int length : chart.lengths()) {
            table.load(length, chart.berths(length), weights);
            for (Berth berth : chart.berths()) {
                clashes[berth.id()] += table.clashingWith(berth);
            }
        }
        double[] vacant = new double[clashes.length];
        Arrays.setAll(vacant, id -> Math.max(1 - clashes[id], Chances.SLIM));
        return vacant;
    }
}
