package battleship.review;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What can be counted in one side's shots.
 *
 * @param ratings in the order of firing
 */
public record Summary(List<ShotReview> ratings) {
    public Optional<Skill> skill() {
        return Skill.of(ratings);
    }

    /** How many of the first so many shots hit. */
    public int hitsAfter(int shots) {
        return (int) ratings.stream().limit(shots).filter(ShotReview::isHit).count();
    }

    /** How many searching shots found a ship. */
    public int finds() {
        return (int) searches().stream().filter(ShotReview::isHit).count();
    }

    /** How many finds the chances of the searching shots were worth. */
    public double expectedFinds() {
        return searches().stream().mapToDouble(ShotReview::chance).sum();
    }

    /** Negative for bad luck. */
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

    /** In the order of the game. */
    public List<ShotReview> mistakes() {
        return ratings.stream().filter(ShotReview::isMistake).toList();
    }

    /** The shot to give a tip about: the worst miss with the fault whose misses fell shortest in all. */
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
