package battleship.review;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * One kind of weak shot in a player's game. Weak shots count though they are no mistakes: a search can be slow without
 * a single poor cell.
 *
 * @param shots the misses of that kind, in the order of the game
 * @param atRandom whether these are the shots of a search that was hardly better than a random one
 */
public record Flaw(MistakeKind kind, List<ShotReview> shots, boolean atRandom) {
    /** A miss that lost less than this part of a shot is not weak. */
    private static final double LEAST_LOSS = 0.15;

    /** A flaw without a mistake is worth telling a skilled player from so many shots lost. */
    private static final double WORTH_TELLING = 1.5;

    /** Every weak search is of the vaguest kind, which must not drown a kind that says more. */
    private static final double WEIGHT_OF_THE_VAGUEST = 0.1;

    /** Clinging to any part of the ocean puts shots beside misses, and the cause is better advice than its effect. */
    private static final double WEIGHT_OF_CROWDING = 0.8;

    /** A search is random if it lost more than this share of what random cells in doubt would have. */
    private static final double LOSS_AT_RANDOM = 0.8;

    /** Fewer shots show no lack of method. */
    private static final int SHORTEST_SEARCH = 5;

    /** The one that sets the game apart; empty if none is worth telling. */
    static Optional<Flaw> of(Summary summary) {
        boolean atRandom = isRandom(summary.those(rating -> !rating.choice().finishing()));
        List<ShotReview> weak = summary.those(rating -> rating.shotsLost() >= LEAST_LOSS);
        return Arrays.stream(MistakeKind.values())
                .map(kind -> new Flaw(
                        kind,
                        weak.stream()
                                .filter(shot -> shot.choice().kinds().contains(kind))
                                .toList(),
                        atRandom && kind == MistakeKind.LIKELIER_AREA_IGNORED))
                .filter(flaw -> flaw.isWorthTelling(summary.skill()))
                .max(Comparator.comparingDouble(flaw -> flaw.weightAmong(weak)));
    }

    private static boolean isRandom(List<ShotReview> search) {
        double lost = search.stream()
                .mapToDouble(shot -> 1 - shot.cellRating().quality())
                .sum();
        double lostAtRandom = search.stream()
                .mapToDouble(shot -> 1 - shot.choice().qualityInDoubt())
                .sum();
        return search.size() >= SHORTEST_SEARCH && lost > LOSS_AT_RANDOM * lostAtRandom;
    }

    public double shotsLost() {
        return shots.stream().mapToDouble(ShotReview::shotsLost).sum();
    }

    /** The worst of its shots, and if possible one that the list of mistakes calls by the same name. */
    public ShotReview example() {
        return Collections.max(
                shots,
                Comparator.comparing((ShotReview shot) -> shot.mistake().equals(Optional.of(kind)))
                        .thenComparing(ShotReview.BY_LOSS));
    }

    private boolean isWorthTelling(Skill skill) {
        return shotsLost() >= (skill.isHigh() ? WORTH_TELLING : LEAST_LOSS)
                || shots.stream().anyMatch(shot -> shot.mistake().isPresent());
    }

    /** The shots lost, less what as many weak shots at random might lose in this way: their mean and one deviation. */
    private double weightAmong(List<ShotReview> weak) {
        if (kind == MistakeKind.LIKELIER_AREA_IGNORED) {
            return WEIGHT_OF_THE_VAGUEST * shotsLost();
        }
        double mean = 0;
        double variance = 0;
        for (ShotReview shot : weak) {
            double share = shot.choice().randomKinds().getOrDefault(kind, 0.0);
            mean += shot.shotsLost() * share;
            variance += shot.shotsLost() * shot.shotsLost() * share * Math.max(1 - share, 0);
        }
        double excess = shotsLost() - mean - Math.sqrt(variance);
        return kind == MistakeKind.BESIDE_MISS ? WEIGHT_OF_CROWDING * excess : excess;
    }
}
