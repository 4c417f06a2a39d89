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
 * @param search the method that is to blame, for the vaguest kind alone
 */
public record Flaw(MistakeKind kind, List<ShotReview> shots, Search search) {
    /** A flaw without a mistake is worth telling a skilled player from so many shots lost. */
    private static final double WORTH_TELLING = 1.5;

    /** Every weak search is of the vaguest kind, which must not drown a kind that says more. */
    private static final double WEIGHT_OF_THE_VAGUEST = 0.1;

    /** Clinging to any part of the ocean puts shots beside misses, and the cause is better advice than its effect. */
    private static final double WEIGHT_OF_CROWDING = 0.8;

    /** A pattern followed blindly runs along the rim and past wrecks, so those kinds must stand out more to be named. */
    private static final double WEIGHT_OF_A_BLIND_PATTERN = 0.6;

    /** A kind that wasted less than this share of all is named only if no kind wasted more. */
    private static final double LEAST_SHARE = 0.2;

    /** The one that sets the game apart; empty if none is worth telling. */
    static Optional<Flaw> of(Summary summary) {
        Search search = summary.search();
        List<ShotReview> weak = summary.those(ShotReview::isWeak);
        return Arrays.stream(MistakeKind.values())
                // Its cure is a pattern.
                .filter(kind -> kind != MistakeKind.BESIDE_MISS || search != Search.IN_A_PATTERN)
                .map(kind -> new Flaw(
                        kind,
                        weak.stream()
                                .filter(shot -> shot.choice().kinds().contains(kind))
                                .toList(),
                        kind == MistakeKind.LIKELIER_AREA_IGNORED ? search : Search.OTHER))
                .filter(flaw -> flaw.isWorthTelling(summary.skill()))
                .max(Comparator.comparing((Flaw flaw) -> flaw.shotsLost() >= LEAST_SHARE * summary.shotsLost())
                        .thenComparingDouble(flaw -> flaw.weightAmong(weak)));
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
        return shotsLost() >= (skill.isHigh() ? WORTH_TELLING : ShotReview.LEAST_LOSS)
                || shots.stream().anyMatch(shot -> shot.mistake().isPresent());
    }

    /** The shots lost, less what as many weak shots at random might lose in this way: their mean and one deviation. */
    private double weightAmong(List<ShotReview> weak) {
        if (kind == MistakeKind.LIKELIER_AREA_IGNORED) {
            return search == Search.IN_A_PATTERN
                    ? WEIGHT_OF_A_BLIND_PATTERN * lostOutsideTheCentre()
                    : WEIGHT_OF_THE_VAGUEST * shotsLost();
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

    /** Whoever keeps a pattern to the centre must not be told to leave the rim. */
    private double lostOutsideTheCentre() {
        return shots.stream()
                .filter(shot -> !shot.choice().kinds().contains(MistakeKind.CENTRE))
                .mapToDouble(ShotReview::shotsLost)
                .sum();
    }
}
