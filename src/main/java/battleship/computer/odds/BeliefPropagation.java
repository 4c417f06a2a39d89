package battleship.computer.odds;

import static battleship.computer.odds.Probability.EPSILON;
import static battleship.computer.odds.Probability.power;

import java.util.Arrays;

/**
 * Where the unhit ships are likely to be, given that they get in one another's way. The marginal of a place is
 * proportional to the chance that the other ships leave it free, which depends in turn on their marginals.
 */
final class BeliefPropagation {
    /** The share of the old estimate that a round keeps, without which crowded oceans would oscillate. */
    private static final double DAMPING = 0.3;

    /** Under {@code apart}, about how often two ships that clash with a third also clash with each other. */
    private static final double MUTUAL_CLASH = 0.75;

    private final Candidates candidates;
    private final double[] ships;
    private final double[] vacant;
    private final ClashTable table;
    private final double[][] leftFree = new double[Candidates.LENGTHS][];
    private final double[][] compatibility = new double[Candidates.LENGTHS][Candidates.LENGTHS];
    private final double[] room = new double[Candidates.LENGTHS];
    private final double[] weights;
    private final double[] cavityWeights;

    /**
     * @param ships by length, how many are expected to be unhit
     * @param vacant by place id, the chance that the hit ships leave it free
     */
    BeliefPropagation(Candidates candidates, double[] ships, double[] vacant, int rounds) {
        this.candidates = candidates;
        this.ships = ships;
        this.vacant = vacant;
        table = new ClashTable(candidates);
        weights = vacant.clone();
        cavityWeights = new double[vacant.length];
        for (int length : candidates.lengths()) {
            leftFree[length] = ones(candidates);
            room[length] = candidates.unhit(length).length;
            Arrays.fill(compatibility[length], 1);
        }
        for (int round = 0; round < rounds; round++) {
            for (int length : candidates.lengths()) {
                updateBelief(length, round == 0 ? 0 : DAMPING);
            }
        }
    }

    /** As if no ship had been hit. */
    static BeliefPropagation ofAllAfloat(Candidates candidates, int rounds) {
        double[] ships = new double[Candidates.LENGTHS];
        Arrays.setAll(ships, candidates::afloat);
        return new BeliefPropagation(candidates, ships, ones(candidates), rounds);
    }

    /** The unnormalized marginal of an unhit place. */
    double weight(CandidatePlace place) {
        return weights[place.id()];
    }

    /** How many places an unhit ship can expect the others to leave it. */
    double room(int length) {
        return room[length];
    }

    /** The chance that one unhit ship of that length leaves the place free. */
    double leftFree(int length, CandidatePlace place) {
        return leftFree[length][place.id()];
    }

    /** The chance that two unhit ships, each placed without regard to the other, do not clash. */
    double compatibility(int length, int otherLength) {
        return compatibility[length][otherLength];
    }

    private void updateBelief(int length, double damping) {
        for (int other : candidates.lengths()) {
            if (otherShips(length, other) > 0 && candidates.unhit(other).length > 0) {
                updateMessage(length, other, damping);
            }
        }
        room[length] = 0;
        for (CandidatePlace place : candidates.unhit(length)) {
            double free = leftFreeByAll(place) * (candidates.gap() > 0 ? correlationFactor(place) : 1);
            weights[place.id()] = Math.max(free, EPSILON * EPSILON);
            room[length] += weight(place);
        }
    }

    private double leftFreeByAll(CandidatePlace place) {
        double free = vacant[place.id()];
        for (int other : candidates.lengths()) {
            free *= Probability.allOf(leftFree(other, place), otherShips(place.length(), other));
        }
        return free;
    }

    /**
     * Two ships that both clash with a place often clash with each other, so they seldom do it together, and the place
     * is free less often than if they were independent. This factor corrects for that.
     */
    private double correlationFactor(CandidatePlace place) {
        double clashes = 0;
        double squares = 0;
        for (int other : candidates.lengths()) {
            double clash = 1 - leftFree(other, place);
            clashes += otherShips(place.length(), other) * clash;
            squares += otherShips(place.length(), other) * clash * clash;
        }
        double pairs = Math.max(clashes * clashes - squares, 0) / 2;
        // Close to exp(-MUTUAL_CLASH * pairs), and the same to the last bit on every machine.
        return power(1 / (1 + MUTUAL_CLASH * pairs / 8), 8);
    }

    private void updateMessage(int length, int other, double damping) {
        // The cavity distribution: the other ship as it would lie without this one, or their clash counts twice.
        for (CandidatePlace place : candidates.unhit(other)) {
            cavityWeights[place.id()] =
                    weight(place) / Probability.allOf(leftFree(length, place), Math.min(ships[length], 1));
        }
        double total = table.load(other, candidates.unhit(other), cavityWeights);
        double[] free = leftFree[other];
        double compatible = 0;
        for (CandidatePlace place : candidates.ofLength(length)) {
            double chance = Math.max(1 - table.clashingWith(place) / total, EPSILON);
            free[place.id()] = damping * free[place.id()] + (1 - damping) * chance;
            compatible += place.isWounded() ? 0 : chance;
        }
        if (compatible > 0) {
            compatibility[length][other] = compatible / candidates.unhit(length).length;
        }
    }

    private double otherShips(int length, int otherLength) {
        return otherLength == length ? Math.max(ships[length] - 1, 0) : ships[otherLength];
    }

    private static double[] ones(Candidates candidates) {
        double[] ones = new double[candidates.all().size()];
        Arrays.fill(ones, 1);
        return ones;
    }
}
