package battleship.habit;

import battleship.game.Fleet;
import battleship.game.PastGame;
import battleship.game.Place;
import battleship.game.Rules;
import battleship.game.Ship;
import battleship.game.Shot;
import battleship.game.TargetView;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * One choice that a player made, a ship's place or a shot's cell, together with the options that they had. Options are
 * grouped by their set of traits, which is stored as a bit mask.
 */
final class Decision {
    /** A fleet may have hundreds of ships, and studying more decisions than this from one game would add little. */
    private static final int MAX_PER_GAME = 10;

    private static final Trait[] TRAITS = Trait.values();

    private final Set<Subject> subjects;
    /** Whether the other ships ruled out more than half of this ship's places. */
    private final boolean crowded;
    /** The traits of the option that the player chose. */
    private final int chosen;
    /** Each distinct set of traits among the options. {@link #counts} says how many options have that set. */
    private final int[] options;

    private final double[] counts;

    private Decision(Set<Subject> subjects, Place place, List<Place> possible, Surroundings around, boolean crowded) {
        this.crowded = crowded;
        this.subjects = subjects;
        chosen = traitsOf(place, around);
        Map<Integer, Integer> byTraits = new TreeMap<>();
        possible.forEach(option -> byTraits.merge(traitsOf(option, around), 1, Integer::sum));
        options = byTraits.keySet().stream().mapToInt(traits -> traits).toArray();
        counts = byTraits.values().stream().mapToDouble(count -> count).toArray();
    }

    /** The decisions behind a fleet. Each ship is treated as if it were placed last, so the order does not matter. */
    static List<Decision> ofHiding(Fleet fleet, Surroundings before) {
        Rules rules = fleet.rules();
        List<Place> ships = Place.allOf(fleet);
        int count = Math.min(ships.size(), MAX_PER_GAME);
        List<Decision> decisions = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            List<Place> others = new ArrayList<>(ships);
            Place ship = others.remove(i * ships.size() / count);
            List<Place> free = Place.all(ship.length(), rules.size());
            int onEmptyOcean = free.size();
            others.forEach(other -> free.removeIf(
                    place -> place.kingMovesTo(other) <= rules.spacing().gap()));
            decisions.add(new Decision(
                    Subject.ofShip(ship.length(), rules.ships()),
                    ship,
                    free,
                    before.with(others),
                    2 * free.size() < onEmptyOcean));
        }
        return decisions;
    }

    /** The decisions behind a game's first shots, except those that followed up a hit or a sonar contact. */
    static List<Decision> ofSearching(PastGame game) {
        Surroundings around = Surroundings.of(List.of(), 0, game.size());
        TargetView view = TargetView.unexplored(game.fleet().rules());
        List<Place> unshot = Place.all(1, game.size());
        List<Decision> decisions = new ArrayList<>();
        for (Shot shot : game.shots().subList(0, Math.min(game.shots().size(), 3 * MAX_PER_GAME))) {
            boolean followsClue = view.hitCount()
                            > view.wrecks().stream().mapToInt(Ship::length).sum()
                    || !view.contacts().isEmpty();
            if (!followsClue && decisions.size() < MAX_PER_GAME) {
                decisions.add(
                        new Decision(EnumSet.of(Subject.FIRST_SHOTS), Place.of(shot.cell()), unshot, around, false));
                around = around.with(List.of(Place.of(shot.cell())));
            }
            unshot.remove(Place.of(shot.cell()));
            view = view.after(shot);
        }
        return decisions;
    }

    /** Whether the decisions follow the habit more than random choices would. */
    static boolean keepTo(Finding.Leaning habit, List<Decision> decisions) {
        double beyondChance = decisions.stream()
                .filter(decision -> decision.isAbout(habit.subject()))
                .mapToDouble(decision -> (decision.has(habit.trait()) ? 1 : 0)
                        - decision.chancesOfTraits(List.of())[habit.trait().ordinal()])
                .sum();
        return habit.often() ? beyondChance > 0 : beyondChance < 0;
    }

    private static int traitsOf(Place place, Surroundings around) {
        int traits = 0;
        for (Trait trait : TRAITS) {
            traits |= trait.holds(place, around) ? bit(trait) : 0;
        }
        return traits;
    }

    private static int bit(Trait trait) {
        return 1 << trait.ordinal();
    }

    boolean isAbout(Subject subject) {
        return subjects.contains(subject);
    }

    boolean has(Trait trait) {
        return (chosen & bit(trait)) != 0;
    }

    /**
     * How much likelier this decision becomes if the trait gets that weight. {@code chance} is the trait's chance
     * without it. Evidence that several ships share counts half, so that it is not counted twice. That applies to a
     * relation between two ships, and to any place in a crowded fleet.
     */
    double likelihood(Subject subject, Trait trait, double chance, double weight) {
        double ratio = (has(trait) ? weight : 1) / (1 + chance * (weight - 1));
        ratio = trait.isMutual() && subject == Subject.SHIPS ? Math.sqrt(ratio) : ratio;
        return crowded ? Math.sqrt(ratio) : ratio;
    }

    /** For each trait, by ordinal, the chance that a player with those tendencies chooses a place that has it. */
    double[] chancesOfTraits(List<Tendency> tendencies) {
        double[] chances = new double[TRAITS.length];
        double total = 0;
        for (int i = 0; i < options.length; i++) {
            double weight = counts[i] * weight(options[i], tendencies);
            total += weight;
            for (Trait trait : TRAITS) {
                chances[trait.ordinal()] += (options[i] & bit(trait)) != 0 ? weight : 0;
            }
        }
        for (Trait trait : TRAITS) {
            chances[trait.ordinal()] /= total;
        }
        return chances;
    }

    /** The log-likelihood ratio of this decision with those tendencies, compared with a random choice. */
    double evidenceFor(List<Tendency> tendencies) {
        double weighted = 0;
        double total = 0;
        for (int i = 0; i < options.length; i++) {
            weighted += counts[i] * weight(options[i], tendencies);
            total += counts[i];
        }
        return StrictMath.log(weight(chosen, tendencies) * total / weighted);
    }

    private double weight(int traits, List<Tendency> tendencies) {
        double weight = 1;
        for (Tendency tendency : tendencies) {
            weight *= isAbout(tendency.subject()) && (traits & bit(tendency.trait())) != 0 ? tendency.weight() : 1;
        }
        return weight;
    }
}
