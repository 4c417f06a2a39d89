package battleship.review;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * One player's shooting over a game.
 *
 * @param ratings of the player's shots, in order
 */
public record Summary(List<ShotReview> ratings) {
    private static final int COSTLIEST_SHOTS = 3;

    /** A kind of mistake, how often it was made and what that cost. */
    public record RepeatedMistake(MistakeKind kind, int times, double shotsLost) {}

    public int shots() {
        return ratings.size();
    }

    public int hits() {
        return those(rating -> rating.shot().result().isHit()).size();
    }

    public double expectedHits() {
        return ratings.stream().mapToDouble(ShotReview::chance).sum();
    }

    /** How many more hits the shots made than their chances promised; negative for bad luck. */
    public double luck() {
        return hits() - expectedHits();
    }

    /** The mean {@link CellRating#quality quality} of the shots, from 0 to 1; 1 when there was no shot. */
    public double skill() {
        return ratings.stream()
                .mapToDouble(rating -> rating.cellRating().quality())
                .average()
                .orElse(1);
    }

    /** How many shots the mistakes wasted together. */
    public double shotsLost() {
        return shotsLostBy(ratings);
    }

    /** In the order of the game. */
    public List<ShotReview> mistakes() {
        return those(rating -> rating.mistake().isPresent());
    }

    /** Up to three mistakes, the worst first; among equals, the one that gave most chance away. */
    public List<ShotReview> costliest() {
        return mistakes().stream()
                .sorted(Comparator.comparingDouble(ShotReview::shotsLost)
                        .thenComparingDouble(ShotReview::cost)
                        .reversed())
                .limit(COSTLIEST_SHOTS)
                .toList();
    }

    /** The habit that cost most; empty if there was no mistake. */
    public Optional<RepeatedMistake> costliestKind() {
        return Arrays.stream(MistakeKind.values())
                .map(this::total)
                .filter(total -> total.times() > 0)
                .max(Comparator.comparingDouble(RepeatedMistake::shotsLost));
    }

    /** The poor shots that hit, in the order of the game. */
    public List<ShotReview> luckyShots() {
        return those(ShotReview::isLucky);
    }

    /** The hits so far after each shot. */
    public List<Integer> race() {
        List<Integer> race = new ArrayList<>();
        int hits = 0;
        for (ShotReview rating : ratings) {
            hits += rating.shot().result().isHit() ? 1 : 0;
            race.add(hits);
        }
        return List.copyOf(race);
    }

    private RepeatedMistake total(MistakeKind kind) {
        List<ShotReview> made = those(rating -> rating.mistake().equals(Optional.of(kind)));
        return new RepeatedMistake(kind, made.size(), shotsLostBy(made));
    }

    private static double shotsLostBy(List<ShotReview> ratings) {
        return ratings.stream().mapToDouble(ShotReview::shotsLost).sum();
    }

    private List<ShotReview> those(Predicate<ShotReview> wanted) {
        return ratings.stream().filter(wanted).toList();
    }
}
