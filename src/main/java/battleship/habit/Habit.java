package battleship.habit;

import battleship.game.Place;
import battleship.game.ShipSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** A hypothesis about how a player places ships: some tendencies, and the prior chance that they are right. */
public final class Habit {
    /**
     * What is assumed of an unknown player: most likely random, but perhaps seeking or avoiding the rim. The rim habits
     * have small priors, so they cost almost no shots when they are wrong.
     */
    static final List<Habit> OF_A_STRANGER =
            List.of(new Habit(0.976, List.of()), rim(0.005, 5, 1.5), rim(0.014, 1000, 2), rim(0.005, 0.03, 0.1));

    private final double prior;
    private final List<Tendency> tendencies;

    Habit(double prior, List<Tendency> tendencies) {
        this.prior = prior;
        this.tendencies = tendencies;
    }

    private static Habit rim(double prior, double along, double oneEnd) {
        return new Habit(
                prior,
                List.of(
                        new Tendency(Subject.SHIPS, Trait.ON_RIM, oneEnd),
                        new Tendency(Subject.SHIPS, Trait.ALONG_RIM, along / oneEnd)));
    }

    public double prior() {
        return prior;
    }

    /** Whether the weights of places change as other ships are found. */
    public boolean dependsOnOtherShips() {
        return tendencies.stream().anyMatch(tendency -> tendency.trait().isMutual());
    }

    /** The weight of each place for a ship of that length in that set. */
    public ToDoubleFunction<Place> weights(int length, ShipSet ships, Surroundings around) {
        Set<Subject> subjects = Subject.ofShip(length, ships);
        Tendency[] own = tendencies.stream()
                .filter(tendency -> subjects.contains(tendency.subject()))
                .toArray(Tendency[]::new);
        return place -> {
            double weight = 1;
            for (Tendency tendency : own) {
                weight *= tendency.trait().holds(place, around) ? tendency.weight() : 1;
            }
            return weight;
        };
    }

    Habit withShare(double share) {
        return new Habit(prior * share, tendencies);
    }

    /** A weaker version of this habit, for a player who follows it only some of the time. */
    Habit loosened() {
        return new Habit(
                prior,
                tendencies.stream()
                        .map(strict -> new Tendency(strict.subject(), strict.trait(), Math.sqrt(strict.weight())))
                        .toList());
    }
}
