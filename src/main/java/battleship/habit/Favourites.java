package battleship.habit;

import battleship.game.Fleet;
import battleship.game.PastGame;
import battleship.game.Place;
import battleship.game.Rules;
import battleship.game.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Estimates whether a player reuses earlier layouts. It is a hidden Markov model over their games, whose hidden state
 * is the {@link Way} in which they reuse layouts, if they do.
 */
final class Favourites {
    /**
     * A way to reuse a layout.
     *
     * @param kept the chance that each ship keeps its place
     * @param turned whether the layout may be rotated or mirrored
     */
    private record Way(double kept, boolean turned) {}

    private static final double WHOLE = 0.99;
    private static final double IN_PART = 0.6;
    private static final List<Way> WAYS =
            List.of(new Way(WHOLE, false), new Way(WHOLE, true), new Way(IN_PART, false), new Way(IN_PART, true));

    /** The chances that a player starts or stops using a way between one game and the next. */
    private static final double CHANCE_TO_START = 0.005;

    private static final double CHANCE_TO_STOP = 0.05;

    /** Older layouts are less likely to come back. A layout's prior is multiplied by this for each later game. */
    private static final double DECAY_PER_GAME = 0.8;

    private static final double CONVINCING = 0.999;

    private final List<PastGame> games;

    /** For each of the {@link #WAYS}, the chance that the player used it in the latest game. */
    private double[] posteriors = new double[WAYS.size()];

    Favourites(List<PastGame> games) {
        this.games = games;
        for (int game = 0; game < games.size(); game++) {
            observe(games.get(game).fleet(), games.subList(0, game));
        }
    }

    private void observe(Fleet fleet, List<PastGame> earlier) {
        Set<Place> ships = new HashSet<>(Place.allOf(fleet));
        int[] counts = fleet.rules().ships().countsByLength();
        double[] surprise = new double[counts.length];
        Arrays.setAll(
                surprise,
                length -> counts[length] == 0
                        ? 0
                        : (double) Place.all(length, fleet.rules().size()).size() / counts[length]);
        double[] next = priors();
        double total = 1 - Arrays.stream(next).sum();
        for (int way = 0; way < next.length; way++) {
            List<Favourite> layouts = layouts(WAYS.get(way), 1, earlier, fleet.rules());
            next[way] *= layouts.isEmpty()
                    ? 1
                    : layouts.stream()
                            .mapToDouble(layout -> layout.prior()
                                    * layout.likelihood(place -> ships.contains(place) ? surprise[place.length()] : 0))
                            .sum();
            total += next[way];
        }
        double sum = total;
        posteriors = Arrays.stream(next).map(weight -> weight / sum).toArray();
    }

    private double[] priors() {
        double none = 1 - Arrays.stream(posteriors).sum();
        return Arrays.stream(posteriors)
                .map(posterior -> posterior * (1 - CHANCE_TO_STOP) + CHANCE_TO_START * (none + CHANCE_TO_STOP))
                .toArray();
    }

    /** The layouts that the player may reuse in a next game under those rules. */
    List<Favourite> under(Rules rules) {
        double[] priors = priors();
        return IntStream.range(0, priors.length)
                .boxed()
                .flatMap(way -> layouts(WAYS.get(way), priors[way], games, rules).stream())
                .toList();
    }

    /** Reports only the reuse of whole layouts, because any narrow habit makes a few ships return to their places. */
    Optional<Finding> finding() {
        int likeliest = IntStream.range(0, WAYS.size())
                .boxed()
                .max(Comparator.comparingDouble(way -> posteriors[way]))
                .orElseThrow();
        return Optional.of(WAYS.get(likeliest))
                .filter(way -> way.kept == WHOLE && Arrays.stream(posteriors).sum() >= CONVINCING)
                .map(way -> new Finding.Repeating(way.turned));
    }

    private static List<Favourite> layouts(Way way, double prior, List<PastGame> earlier, Rules rules) {
        Map<List<Place>, Double> weights = new LinkedHashMap<>();
        for (PastGame game : earlier) {
            if (game.size().equals(rules.size()) && game.fleet().rules().ships().equals(rules.ships())) {
                weights.replaceAll((layout, weight) -> weight * DECAY_PER_GAME);
                List<Place> ships = Place.allOf(game.fleet());
                (way.turned() ? symmetries(ships, rules.size()) : List.of(ships))
                        .forEach(layout -> weights.merge(layout, 1.0, Double::sum));
            }
        }
        double total = weights.values().stream().mapToDouble(weight -> weight).sum();
        return weights.entrySet().stream()
                .map(layout -> new Favourite(layout.getKey(), way.kept, prior * layout.getValue() / total))
                .toList();
    }

    private static List<List<Place>> symmetries(List<Place> ships, Size size) {
        List<UnaryOperator<Place>> flips =
                List.of(place -> place.mirrored(size), place -> place.upsideDown(size), Place::transposed);
        List<List<Place>> layouts = new ArrayList<>(List.of(ships));
        for (UnaryOperator<Place> flip : flips.subList(0, size.width() == size.height() ? 3 : 2)) {
            layouts.addAll(layouts.stream()
                    .map(layout -> layout.stream().map(flip).toList())
                    .toList());
        }
        return layouts;
    }
}
