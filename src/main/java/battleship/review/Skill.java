package battleship.review;

import java.util.List;
import java.util.Optional;

/**
 * How well one side aimed.
 *
 * @param points from 0 for shots at random to 100 for the best ones
 * @param error the standard error of the points
 */
public record Skill(int points, double error) {
    /**
     * No skill is given if random shots would have lost less quality than this in total, as there was little choice.
     */
    private static final double LEAST_AT_STAKE = 0.5;

    /** This is always added to the variance. Otherwise a few shots that happen to be alike would show no error. */
    private static final double LEAST_VARIANCE = 0.25;

    /** The result is empty if the shooter had almost no choice. */
    static Optional<Skill> of(List<ShotReview> shots) {
        double atStake =
                shots.stream().mapToDouble(shot -> 1 - shot.randomQuality()).sum();
        if (atStake < LEAST_AT_STAKE) {
            return Optional.empty();
        }
        double shareLost = shots.stream().mapToDouble(ShotReview::shortfall).sum() / atStake;
        double variance = shots.stream()
                .mapToDouble(shot -> shot.shortfall() - shareLost * (1 - shot.randomQuality()))
                .map(deviation -> deviation * deviation)
                .sum();
        return Optional.of(new Skill(
                (int) Math.round(100 * Math.max(1 - shareLost, 0)),
                100 * Math.sqrt(variance + LEAST_VARIANCE) / atStake));
    }

    /** How far the first shots lead the others in skill, in standard errors. It is 0 if either has no skill rating. */
    static double lead(List<ShotReview> shots, List<ShotReview> others) {
        return of(shots)
                .flatMap(own ->
                        of(others).map(other -> (own.points - other.points) / StrictMath.hypot(own.error, other.error)))
                .orElse(0.0);
    }
}
