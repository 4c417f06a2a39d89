package battleship.review;

import battleship.game.Keyword;
import battleship.game.Level;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.Side;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Shows what the review makes of each level, in games against {@code hard}. */
public final class ReviewBenchmark {
    private ReviewBenchmark() {}

    /** Takes a preset, a number of games for each level and a seed. */
    public static void main(String[] arguments) {
        Rules rules = Keyword.find(Preset.values(), arguments[0]).orElseThrow().rules();
        for (Level level : Level.values()) {
            List<Review> reviews = SelfPlay.reviewsAgainstHard(
                    rules, level, Integer.parseInt(arguments[1]), Long.parseLong(arguments[2]));
            System.out.printf(
                    Locale.ROOT,
                    "%s: skill %.1f%%, %.2f mistakes, %.1f shots lost, luck %+.2f hits%n  games by reason: %s%n  mistakes by kind: %s%n",
                    level.keyword(),
                    100 * SelfPlay.mean(reviews, Summary::skill),
                    SelfPlay.mean(reviews, summary -> summary.mistakes().size()),
                    SelfPlay.mean(reviews, Summary::shotsLost),
                    SelfPlay.mean(reviews, Summary::luck),
                    count(reviews.stream()
                            .map(review -> review.lead().orElseThrow().reason())),
                    count(reviews.stream()
                            .flatMap(review -> review.summary(Side.ONE).mistakes().stream())
                            .map(rating -> rating.mistake().orElseThrow())));
        }
    }

    private static <T> Map<T, Long> count(Stream<T> values) {
        return values.collect(Collectors.groupingBy(value -> value, TreeMap::new, Collectors.counting()));
    }
}
