package battleship.computer.odds;

import static battleship.computer.odds.Probability.EPSILON;
import static battleship.computer.odds.Probability.power;

import java.util.Arrays;

/**
 * Estimates where the unhit ships lie, given that they get in one another's way. A place is as likely as the other
 * ships are to leave it free. That depends in turn on where those ships are likely to be, so the estimates are improved
 * in rounds.
 */
final class BeliefPropagation {
    /** Each round keeps this share of the old estimate. Otherwise the estimates would swing on a crowded ocean. */
    private static final double DAMPING = 0.3;

    /** When ships keep apart, two ships that clash with a third clash with each other about this often. */
    private static final double MUTUAL_CLASH = 0.75;

    private final Candidates candidates;
    private final double[] ships;
    private final double[] vacant;
    private final ClashTable table;
    private final double[][] leftFree = new double[Candidates.LENGTHS][];
    private final double[][] compatibility = new double[Candidates.LENGTHS][Candidates.LENGTHS];
    private final double[] room = new double[Candidates.LENGTHS];
    private final double[] weights;
    private final double[] weightsAlone;

    /**
     * @param ships for each length, how many ships are expected to be unhit
     * @param vacant for each candidate, the chance that the hit ships leave it free
     */
    BeliefPropagation(Candidates candidates, double[] ships, double[] vacant, int rounds) {
        this.candidates = candidates;
        this.ships = ships;
        this.vacant = vacant;
        table = new ClashTable(candidates);
        weights = vacant.clone();
        weightsAlone = new double[vacant.length];
        for (int length : candidates.lengths()) {
            leftFree[length] = ones(candidates);
            room[length] = candidates.unhit(length).length;
            Arrays.fill(compatibility[length], 1);
        }
        for (int round = 0; round < rounds; round++) {
            for (int length : candidates.lengths()) {
                updateWeights(length, round == 0 ? 0 : DAMPING);
            }
        }
    }

    /** The estimate for all the ships afloat, as if none had been hit. */
    static BeliefPropagation ofAllAfloat(Candidates candidates, int rounds) {
        double[] ships = new double[Candidates.LENGTHS];
        Arrays.setAll(ships, candidates::afloat);
        return new BeliefPropagation(candidates, ships, ones(candidates), rounds);
    }

    /** The weight of an unhit candidate. Divided by the {@link #room} for its length, it is a chance. */
    double weight(Candidate candidate) {
        return weights[candidate.id()];
    }

    /** How many places an unhit ship can expect the others to leave it. */
    double room(int length) {
        return room[length];
    }

    /** The chance that one unhit ship of that length leaves the place free. */
    double leftFree(int length, Candidate candidate) {
        return leftFree[length][candidate.id()];
    }

    /** The chance that two unhit ships, each placed without regard to the other, do not clash. */
    double compatibility(int length, int otherLength) {
        return compatibility[length][otherLength];
    }

    private void updateWeights(int length, double damping) {
        for (int other : candidates.lengths()) {
            if (otherShips(length, other) > 0 && candidates.unhit(other).length > 0) {
                updateLeftFree(length, other, damping);
            }
        }
        room[length] = 0;
        for (Candidate candidate : candidates.unhit(length)) {
            double free = leftFreeByAll(candidate) * (candidates.gap() > 0 ? correlationFactor(candidate) : 1);
            weights[candidate.id()] = Math.max(free, EPSILON * EPSILON);
            room[length] += weight(candidate);
        }
    }

    private double leftFreeByAll(Candidate candidate) {
        double free = vacant[candidate.id()];
        for (int other : candidates.lengths()) {
            free *= Probability.allOf(leftFree(other, candidate), otherShips(candidate.length(), other));
        }
        return free;
    }

    /**
     * Corrects for treating the other ships as independent. Two ships can seldom both block the same place, since they
     * would clash with each other. Their chances of blocking it therefore overlap less, and the place is free less
     * often than independence predicts.
     */
    private double correlationFactor(Candidate candidate) {
        double clashes = 0;
        double squares = 0;
        for (int other : candidates.lengths()) {
            double clash = 1 - leftFree(other, candidate);
            clashes += otherShips(candidate.length(), other) * clash;
            squares += otherShips(candidate.length(), other) * clash * clash;
        }
        double pairs = Math.max(clashes * clashes - squares, 0) / 2;
        // This is close to exp(-MUTUAL_CLASH * pairs), and unlike Math.exp it gives the same bits on every machine.
        return power(1 / (1 + MUTUAL_CLASH * pairs / 8), 8);
    }

    private void updateLeftFree(int length, int other, double damping) {
        // Weigh the other ship as it would lie if this one were not there, or their clash would count twice.
        for (Candidate candidate : candidates.unhit(other)) {
            weightsAlone[candidate.id()] =
                    weight(candidate) / Probability.allOf(leftFree(length, candidate), Math.min(ships[length], 1));
        }
        double total = table.load(other, candidates.unhit(other), weightsAlone);
        double[] free = leftFree[other];
        double compatible = 0;
        for (Candidate candidate : candidates.ofLength(length)) {
            double chance = Math.max(1 - table.clashingWith(candidate.place()) / total, EPSILON);
            free[candidate.id()] = damping * free[candidate.id()] + (1 - damping) * chance;
            compatible += candidate.isWounded() ? 0 : chance;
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
