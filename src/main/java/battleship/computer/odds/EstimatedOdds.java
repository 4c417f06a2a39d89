package battleship.computer.odds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Estimated odds, from the explanations: the ways in which ships can explain the {@link Clues}. Each weighs as much as the room
 * that it leaves to the other ships, by {@link BeliefPropagation}. When they abound, importance sampling picks some.
 */
final class EstimatedOdds {
    /** With more clues than this, a sample is too thin to trust. */
    private static final int MAX_CLUES = 20;

    /** Beyond this, a ship is blocked by several others at once, and the pairwise approximation fails. */
    private static final double MAX_FULLNESS = 0.75;

    /** Makes the proposal favour places that explain several clues at once, as the final weights will. */
    private static final double WEIGHT_PER_CLUE = 5;

    /** A weight that underflowed to zero would pass for a proof. */
    private static final double LEAST_WEIGHT = 1e-200;

    private final Candidates candidates;
    private final BeliefPropagation beliefs;
    private final PartialLayout layout;
    private final Clues clues;
    private final List<CandidatePlace> placed = new ArrayList<>();
    private final double[] weights;
    private final double[] exclusions;
    private final double[] unhitShips = new double[Candidates.LENGTHS];
    // A fixed seed: the same position must always give the same odds.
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

    /** Null if the position has too many clues or too little water for this method. */
    static @Nullable Odds estimate(Candidates candidates, WorkLimits limits) {
        int contacts = candidates.clues().count() - candidates.hits().length;
        // However many contacts there are, each ship is laid only once.
        int depth = candidates.hits().length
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

    /** The weight of the explanations that extend the layout. Its places share the budget by their proposal weights. */
    private double extend(int from, double weight, double budget) {
        int clue = layout.nextOpenClue(from);
        if (clue == clues.count()) {
            return weighExplanation(weight);
        }
        double totalProposal = 0;
        for (CandidatePlace place : clues.placesExplaining(clue)) {
            totalProposal += layout.accepts(place) ? proposalWeight(place) : 0;
        }
        double total = 0;
        int exclusionsBefore = layout.excluded().size();
        double cursor = random.nextDouble();
        for (CandidatePlace place : clues.placesExplaining(clue)) {
            if (!layout.accepts(place)) {
                continue;
            }
            // Systematic sampling: a place whose share is below one is followed that often, and weighted up to match.
            double share = budget * proposalWeight(place) / totalProposal;
            double followed = Math.min(share, 1);
            cursor += followed;
            if (cursor >= 1) {
                cursor--;
                total += follow(place, clue, weight / followed, share / followed);
            } else {
                sampled = true;
            }
            layout.exclude(place);
        }
        layout.keepExclusions(exclusionsBefore);
        return total;
    }

    private double follow(CandidatePlace place, int clue, double weight, double budget) {
        double likelihood = likelihood(place);
        for (CandidatePlace other : placed) {
            // The room of this ship was estimated with that one still unhit and in its way.
            likelihood *= beliefs.compatibility(place.length(), other.length());
        }
        layout.add(place);
        placed.add(place);
        double total = extend(clue + 1, weight * likelihood, budget);
        placed.remove(placed.size() - 1);
        layout.remove(place);
        weights[place.id()] += total;
        return total;
    }

    /** The fewer other places a ship has, the likelier it is to be in this one. */
    private double likelihood(CandidatePlace place) {
        double room = beliefs.room(place.length());
        return layout.shipsFor(place) / (room > 0 ? room : Probability.EPSILON);
    }

    private double proposalWeight(CandidatePlace place) {
        return Math.min(likelihood(place), 1) * Probability.power(WEIGHT_PER_CLUE, layout.openCluesExplainedBy(place));
    }

    private double weighExplanation(double weightOfPlaced) {
        double weight = weightOfPlaced;
        double[] excludedShare = new double[Candidates.LENGTHS];
        List<CandidatePlace> excluded = new ArrayList<>();
        for (CandidatePlace place : layout.excluded()) {
            if (layout.isFree(place)) {
                excluded.add(place);
                excludedShare[place.length()] += beliefs.weight(place) / beliefs.room(place.length());
            }
        }
        for (int length : candidates.lengths()) {
            int unhit = layout.unplaced(length);
            if (unhit > candidates.unhit(length).length) {
                return 0;
            }
            double free = 1;
            for (CandidatePlace place : placed) {
                free *= beliefs.leftFree(length, place);
            }
            weight *= Probability.power(Math.max(free - excludedShare[length], free * Probability.EPSILON), unhit);
        }
        weight = Math.max(weight, LEAST_WEIGHT);
        for (int length : candidates.lengths()) {
            unhitShips[length] += weight * layout.unplaced(length);
        }
        for (CandidatePlace place : excluded) {
            exclusions[place.id()] += weight;
        }
        return weight;
    }

    private Odds odds(double total, WorkLimits limits) {
        for (CandidatePlace place : candidates.all()) {
            weights[place.id()] /= total;
            exclusions[place.id()] /= total;
        }
        for (int length : candidates.lengths()) {
            unhitShips[length] /= total;
        }
        BeliefPropagation unhit = clues.count() == 0
                ? beliefs
                : new BeliefPropagation(candidates, unhitShips, leftVacantByPlaced(), limits.propagationRounds());
        for (int length : candidates.lengths()) {
            for (CandidatePlace place : candidates.unhit(length)) {
                weights[place.id()] += unhitShips[length] * unhit.weight(place) / unhit.room(length);
            }
        }
        return new Odds(weights, sampled ? Odds.Certainty.SAMPLED : Odds.Certainty.ZEROS_PROVEN);
    }

    private double[] leftVacantByPlaced() {
        double[] clashes = exclusions.clone();
        ClashTable table = new ClashTable(candidates);
        for (int length : candidates.lengths()) {
            table.load(length, candidates.ofLength(length), weights);
            for (CandidatePlace place : candidates.all()) {
                clashes[place.id()] += table.clashingWith(place);
            }
        }
        double[] vacant = new double[clashes.length];
        Arrays.setAll(vacant, id -> Math.max(1 - clashes[id], Probability.EPSILON));
        return vacant;
    }
}
