package battleship.review;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Totals over one side's rated shots.
 *
 * @param ratings in the order of firing
 */
public record Summary(List<ShotReview> ratings) {
    public Optional<Skill> skill() {
        return Skill.of(ratings);
    }

    /** The number of hits among the first {@code shots} shots. */
    public int hitsAfter(int shots) {
        return (int) ratings.stream().limit(shots).filter(ShotReview::isHit).count();
    }

    /** How many searching shots found a ship. */
    public int finds() {
        return (int) searches().stream().filter(ShotReview::isHit).count();
    }

    /** How many ships the searching shots would find on average, which is the sum of their chances. */
    public double expectedFinds() {
        return searches().stream().mapToDouble(ShotReview::chance).sum();
    }

    /** The finds above the expected number. It is negative for bad luck. */
    double luck() {
        return finds() - expectedFinds();
    }

    double varianceOfLuck() {
        return searches().stream()
                .mapToDouble(shot -> shot.chance() * (1 - shot.chance()))
                .sum();
    }

    List<ShotReview> searches() {
        return ratings.stream().filter(ShotReview::searching).toList();
    }

    List<ShotReview> followUps() {
        return ratings.stream().filter(shot -> !shot.searching()).toList();
    }

    /** The mistakes, in the order of firing. */
    public List<ShotReview> mistakes() {
        return ratings.stream().filter(ShotReview::isMistake).toList();
    }

    /** The shot to give a tip about. It is the worst miss of the kind of mistake that cost the most in total. */
    public Optional<ShotReview> lesson() {
        List<ShotReview> faulty = ratings.stream()
                .filter(shot -> !shot.isHit() && shot.cellRating().fault().isPresent())
                .toList();
        Map<Optional<MistakeKind>, Double> shortfalls = faulty.stream()
                .collect(Collectors.groupingBy(
                        shot -> shot.cellRating().fault(), Collectors.summingDouble(ShotReview::shortfall)));
        return faulty.stream()
                .max(Comparator.comparing((ShotReview shot) ->
                                shortfalls.get(shot.cellRating().fault()))
                        .thenComparingDouble(ShotReview::shortfall)
                        .thenComparingDouble(ShotReview::bestChance));
    }
}
