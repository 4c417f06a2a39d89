package battleship.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One player's shooting over a game.
 *
 * @param ratings of the player's shots, in order
 */
public record Summary(List<ShotReview> ratings) {
    private static final int SHOTS_LISTED = 3;

    /** A shot of this quality is as good as {@code hard}'s, whose own scores vary by nearly that much. */
    private static final double TOP_QUALITY = 0.9;

    /** Fewer top shots in a row are what sinking any ship takes. */
    private static final int SHORTEST_STRETCH = 5;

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

    public Skill skill() {
        return Skill.of(ratings);
    }

    /** How many shots the misses wasted together, mistakes or not. */
    public double shotsLost() {
        return ratings.stream().mapToDouble(ShotReview::shotsLost).sum();
    }

    /** In the order of the game. */
    public List<ShotReview> mistakes() {
        return those(rating -> rating.mistake().isPresent());
    }

    /** Up to three shots: the flaw's example, which may be no mistake, and then the worst mistakes. */
    public List<ShotReview> toLookAt() {
        return Stream.concat(
                        flaw().map(Flaw::example).stream(), mistakes().stream().sorted(ShotReview.BY_LOSS.reversed()))
                .distinct()
                .limit(SHOTS_LISTED)
                .toList();
    }

    /** The flaw that sets this game apart; empty for a game without one. */
    public Optional<Flaw> flaw() {
        return Flaw.of(this);
    }

    /** How the shots with nothing to follow up were chosen. */
    public Search search() {
        return Search.of(this);
    }

    /** The longest run of top shots or, if that is short, the best shot alone; empty if none deserves the name. */
    public List<ShotReview> bestStretch() {
        List<ShotReview> longest = List.of();
        int start = 0;
        for (int end = 1; end <= shots(); end++) {
            start = isTop(ratings.get(end - 1)) ? start : end;
            longest = end - start > longest.size() ? ratings.subList(start, end) : longest;
        }
        return longest.size() >= SHORTEST_STRETCH
                ? longest
                : bestShot().stream().toList();
    }

    /** Finding a ship by a top shot does a player more credit than following up a hit. */
    private Optional<ShotReview> bestShot() {
        return those(rating -> (rating.gain() > 0 || rating.shot().result().isHit())
                        && rating.cellRating().mistake().isEmpty())
                .stream()
                .max(Comparator.comparing(Summary::isTop)
                        .thenComparing(rating -> rating.shot().result().isHit())
                        .thenComparing(rating -> !rating.choice().finishing())
                        .thenComparingDouble(ShotReview::gain));
    }

    private static boolean isTop(ShotReview rating) {
        return rating.cellRating().quality() >= TOP_QUALITY;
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

    List<ShotReview> those(Predicate<ShotReview> wanted) {
        return ratings.stream().filter(wanted).toList();
    }
}
