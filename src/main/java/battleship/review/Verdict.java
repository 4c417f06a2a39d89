package battleship.review;

import battleship.game.Pair;
import battleship.game.Side;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Who made more hits, and why. That is the winner if a fleet was sunk, but may be a player who resigned.
 *
 * @param leader empty when the sides are level
 * @param hits how many more than the other side
 * @param gains what each side gained or lost by each cause
 * @param shotsPerHit what a hit is worth: as many shots as it took in this game
 * @param predictable whether the rival found the first player's fleet sooner for knowing earlier ones
 * @param practice whether an aid showed a side the ships, so that its hits were no luck
 */
public record Verdict(
        Optional<Side> leader, int hits, Pair<Gains> gains, double shotsPerHit, boolean predictable, boolean practice) {
    /** An edge worth fewer shots than this explains nothing. */
    private static final double LEAST_EDGE = 1;

    /** What can decide a game. */
    public enum Cause {
        SKILL,
        HIDING,
        LUCK
    }

    /** In shots, negative for a loss. The best possible skill gains 0. */
    public record Gains(double skill, double hiding, double luck) {
        double by(Cause cause) {
            return switch (cause) {
                case SKILL -> skill;
                case HIDING -> hiding;
                case LUCK -> luck;
            };
        }
    }

    public static Verdict of(Pair<Summary> summaries, Pair<HidingRating> hiding, boolean practice) {
        Summary one = summaries.one();
        Summary two = summaries.two();
        double shotsPerHit = (double) (one.shots() + two.shots()) / Math.max(1, one.hits() + two.hits());
        Pair<Double> fortune = Pair.of(side -> summaries.get(side).luck() * shotsPerHit);
        // The rival's own shots show what it knew, even when the earlier games are not at hand.
        int foreseen = two.those(shot -> shot.informed() && shot.shot().result().isHit())
                .size();
        Pair<Double> worth = new Pair<>(
                foreseen == 0 ? hiding.one().gain() : Math.min(hiding.one().gain(), -foreseen * shotsPerHit),
                hiding.two().gain());
        Pair<Double> hidden = Pair.of(side -> partOf(-fortune.get(side.other()), worth.get(side)));
        boolean studied = foreseen > 0 || hiding.one().study() == HidingRating.Study.OF_FLEETS;
        return new Verdict(
                one.hits() == two.hits()
                        ? Optional.empty()
                        : Optional.of(one.hits() > two.hits() ? Side.ONE : Side.TWO),
                Math.abs(one.hits() - two.hits()),
                Pair.of(side -> new Gains(
                        -summaries.get(side).shotsLost(),
                        hidden.get(side),
                        fortune.get(side) + hidden.get(side.other()))),
                shotsPerHit,
                !practice && studied && hidden.one() <= -LEAST_EDGE,
                practice);
    }

    /** A good hiding place looks like bad luck to the shooter. It counts only as far as the game bore it out. */
    private static double partOf(double shootersDelay, double worthOfHiding) {
        return Math.max(Math.min(shootersDelay, 0), Math.min(worthOfHiding, Math.max(shootersDelay, 0)));
    }

    /** Luck is told in hits, since its worth in shots can exceed the length of the game. */
    public double luckyHits(Side side) {
        return gains.get(side).luck() / shotsPerHit;
    }

    /** The leader's greatest edge; empty in practice, or if none was worth a shot. */
    public Optional<Cause> cause() {
        return Stream.of(Cause.values())
                .filter(cause -> !practice && edge(cause) >= LEAST_EDGE)
                .max(Comparator.comparingDouble(this::edge));
    }

    /** How many shots more the leader gained by that cause than the other side. */
    public double edge(Cause cause) {
        return leader.map(side ->
                        gains.get(side).by(cause) - gains.get(side.other()).by(cause))
                .orElse(0.0);
    }
}
