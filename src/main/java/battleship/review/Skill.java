package battleship.review;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;

/** From 0 for shots at random to 100 for the best ones. A figure is empty where the shots left next to no choice. */
public record Skill(OptionalInt overall, OptionalInt searching, OptionalInt finishing) {
    /** Shots on which firing at random would have lost less than this say nothing of their shooter. */
    private static final double LEAST_AT_STAKE = 0.5;

    private static final int HIGH = 70;

    static Skill of(List<ShotReview> ratings) {
        return new Skill(
                figure(ratings, choice -> true),
                figure(ratings, choice -> !choice.finishing()),
                figure(ratings, Choice::finishing));
    }

    /** Whether it deserves praise. So do shots that left no choice. */
    public boolean isHigh() {
        return overall.orElse(HIGH) >= HIGH;
    }

    private static OptionalInt figure(List<ShotReview> ratings, Predicate<Choice> wanted) {
        double gained = 0;
        double atStake = 0;
        for (ShotReview rating : ratings) {
            if (wanted.test(rating.choice())) {
                gained += rating.gain();
                atStake += 1 - rating.choice().randomQuality();
            }
        }
        return atStake < LEAST_AT_STAKE
                ? OptionalInt.empty()
                : OptionalInt.of((int) Math.round(100 * Math.max(gained, 0) / atStake));
    }
}
