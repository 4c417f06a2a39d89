package battleship.computer.odds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Estimates the odds when the layouts are too many to count. It lists the <em>explanations</em>, which are the ways to
 * lay just enough ships to explain all the {@link Clues}. Each explanation weighs as much as the room that it leaves to
 * the other ships, which {@link BeliefPropagation} estimates. If there are too many explanations, it takes a sample.
 *
 * <p>On 10x10 the result is typically within 0.002 of the true chance for the classic fleet, and within 0.01 for the
 * Polish one. It is rougher on crowded oceans and with the sonar.
 */
final class EstimatedOdds {
    /** With more clues than this, a sample is too thin to trust. */
    private static final int MAX_CLUES = 20;

    /** On a fuller ocean several ships block a place at once, and an estimate from pairs of ships fails. */
    private static final double MAX_FULLNESS = 0.75;

    /** The sample favours places that explain several clues at once, because those end up weighing the most. */
    private static final double WEIGHT_PER_CLUE = 5;

    /** A weight must never round down to zero, because a zero is taken as a proof. */
    private static final double LEAST_WEIGHT = 1e-200;

    private final Candidates candidates;
    private final BeliefPropagation beliefs;
    private final PartialLayout layout;
    private final Clues clues;
    private final List<Candidate> placed = new ArrayList<>();
    private final double[] weights;
    private final double[] exclusions;
    private final double[] unhitShips = new double[Candidates.LENGTHS];

    // The seed is fixed, because a position must always give the same odds.
    private final SplittableRandom random = new SplittableRandom(0);
    private boolean sampled;

    private EstimatedOdds(Candidates candidates, BeliefPropagation beliefs) {
        this.candidates = candidates;
        this.beliefs = beliefs;
        layout = new PartialLayout(candidates);
        clues = candidates.clues();
        weights = new double[candidates.all().size()];
        exclusions = new double[weights.length];
    }

    /** Returns null if the position has too many clues or too little water for this method. */
    static @Nullable Odds estimate(Candidates candidates, Odds.Limits limits) {
        int contacts = candidates.clues().count() - candidates.hits().size();
        // However many contacts there are, each ship is laid only once.
        int depth = candidates.hits().size()
                + Math.min(
                        contacts,
                        Arrays.stream(candidates.lengths())
                                .map(candidates::afloat)
                                .sum());
        if (depth > MAX_CLUES || candidates.fullness() > MAX_FULLNESS) {
            return null;
        }
        EstimatedOdds estimate =
                new EstimatedOdds(candidates, BeliefPropagation.ofAllAfloat(candidates, limits.propagationRounds()));
        double total = estimate.extend(0, 1, limits.explanations());
        return total > 0 && Double.isFinite(total) ? estimate.odds(total, limits) : null;
    }

    /**
     * Returns the total weight of the explanations that extend the layout. The budget is how many of them may be
     * visited, and the promising candidates get more of it.
     */
    private double extend(int from, double weight, double budget) {
        int clue = layout.nextOpenClue(from);
        if (clue == clues.count()) {
            return weighExplanation(weight);
        }
        double totalPromise = 0;
        for (Candidate candidate : clues.placesExplaining(clue)) {
            totalPromise += layout.accepts(candidate) ? promise(candidate) : 0;
        }
        double total = 0;
        int exclusionsBefore = layout.excluded().size();
        double cursor = random.nextDouble();
        for (Candidate candidate : clues.placesExplaining(clue)) {
            if (!layout.accepts(candidate)) {
                continue;
            }
            // A candidate with a share of 0.25 is followed one time in four, and then counts four times as much.
            double share = budget * promise(candidate) / totalPromise;
            double followed = Math.min(share, 1);
            cursor += followed;
            if (cursor >= 1) {
                cursor--;
                total += follow(candidate, clue, weight / followed, share / followed);
            } else {
                sampled = true;
            }
            layout.exclude(candidate);
        }
        layout.keepExclusions(exclusionsBefore);
        return total;
    }

    private double follow(Candidate candidate, int clue, double weight, double budget) {
        double likelihood = likelihood(candidate);
        for (Candidate other : placed) {
            // The estimate of this ship's room already allowed for the other ship. Now that the other one is laid, this
            // factor keeps it from counting twice.
            likelihood *= beliefs.compatibility(candidate.length(), other.length());
        }
        layout.add(candidate);
        placed.add(candidate);
        double total = extend(clue + 1, weight * likelihood, budget);
        placed.remove(placed.size() - 1);
        layout.remove(candidate);
        weights[candidate.id()] += total;
        return total;
    }

    /** The fewer other places a ship has, the likelier it is to be in this one. */
    private double likelihood(Candidate candidate) {
        double room = beliefs.room(candidate.length());
        return layout.shipsFor(candidate) / (room > 0 ? room : Probability.EPSILON);
    }

    private double promise(Candidate candidate) {
        return Math.min(likelihood(candidate), 1)
                * Probability.power(WEIGHT_PER_CLUE, layout.openCluesExplainedBy(candidate));
    }

    private double weighExplanation(double weightOfPlaced) {
        double weight = weightOfPlaced;
        double[] excludedShare = new double[Candidates.LENGTHS];
        List<Candidate> excluded = new ArrayList<>();
        for (Candidate candidate : layout.excluded()) {
            if (layout.isFree(candidate)) {
                excluded.add(candidate);
                excludedShare[candidate.length()] += beliefs.weight(candidate) / beliefs.room(candidate.length());
            }
        }
        for (int length : candidates.lengths()) {
            int unhit = layout.unplaced(length);
            if (unhit > candidates.unhit(length).length) {
                return 0;
            }
            double free = 1;
            for (Candidate candidate : placed) {
                free *= beliefs.leftFree(length, candidate);
            }
            weight *= Probability.power(Math.max(free - excludedShare[length], free * Probability.EPSILON), unhit);
        }
        weight = Math.max(weight, LEAST_WEIGHT);
        for (int length : candidates.lengths()) {
            unhitShips[length] += weight * layout.unplaced(length);
        }
        for (Candidate candidate : excluded) {
            exclusions[candidate.id()] += weight;
        }
        return weight;
    }

    private Odds odds(double total, Odds.Limits limits) {
        for (Candidate candidate : candidates.all()) {
            weights[candidate.id()] /= total;
            exclusions[candidate.id()] /= total;
        }
        for (int length : candidates.lengths()) {
            unhitShips[length] /= total;
        }
        BeliefPropagation unhit = clues.count() == 0
                ? beliefs
                : new BeliefPropagation(candidates, unhitShips, leftVacantByPlaced(), limits.propagationRounds());
        for (int length : candidates.lengths()) {
            for (Candidate candidate : candidates.unhit(length)) {
                weights[candidate.id()] += unhitShips[length] * unhit.weight(candidate) / unhit.room(length);
            }
        }
        return new Odds(weights, sampled ? Odds.Certainty.SAMPLED : Odds.Certainty.ZEROS_PROVEN);
    }

    private double[] leftVacantByPlaced() {
        double[] clashes = exclusions.clone();
        ClashTable table = new ClashTable(candidates);
        for (int length : candidates.lengths()) {
            table.load(length, candidates.ofLength(length), weights);
            for (Candidate candidate : candidates.all()) {
                clashes[candidate.id()] += table.clashingWith(candidate.place());
            }
        }
        double[] vacant = new double[clashes.length];
        Arrays.setAll(vacant, id -> Math.max(1 - clashes[id], Probability.EPSILON));
        return vacant;
    }
}
