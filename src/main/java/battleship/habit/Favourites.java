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

/** Whether a player comes back to earlier layouts, and how: a hidden Markov model over their games. */
final class Favourites {
    /** @param kept the chance that a ship stays where it was */
    private record Way(double kept, boolean turned) {}

    private static final double WHOLE = 0.99;
    private static final double IN_PART = 0.6;
    private static final List<Way> WAYS =
            List.of(new Way(WHOLE, false), new Way(WHOLE, true), new Way(IN_PART, false), new Way(IN_PART, true));

    /** From one game to the next, the chance of taking up each way, and of dropping it. */
    private static final double TAKING_UP = 0.005;

    private static final double DROPPING = 0.05;

    /** What remains of a layout's prior for each game played since. */
    private static final double PER_GAME = 0.8;

    private static final double CONVINCING = 0.999;

    private final List<PastGame> games;

    /** By way, its chance in the latest game. */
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
                .map(posterior -> posterior * (1 - DROPPING) + TAKING_UP * (none + DROPPING))
                .toArray();
    }

    /** For the next game. */
    List<Favourite> under(Rules rules) {
        double[] priors = priors();
        return IntStream.range(0, priors.length)
                .boxed()
                .flatMap(way -> layouts(WAYS.get(way), priors[way], games, rules).stream())
                .toList();
    }

    /** A part of a layout is not told, since any narrow habit makes ships recur. */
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
                weights.replaceAll((layout, weight) -> weight * PER_GAME);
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
