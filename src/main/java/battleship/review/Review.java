package battleship.review;

import battleship.computer.Heatmap;
import battleship.game.Coordinate;
import battleship.game.Game;
import battleship.game.Pair;
import battleship.game.Shot;
import battleship.game.Side;
import battleship.game.TargetView;
import battleship.game.Volley;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;

/** The ratings of every shot of a game, finished or not. It reads the announced results, never the fleets. */
public final class Review {
    /** Chances closer than this differ by rounding alone. */
    private static final double TIE = 1e-9;

    private final List<List<Rating>> byVolley;

    private Review(List<List<Rating>> byVolley) {
        this.byVolley = byVolley;
    }

    /** Tells {@code volleysDone} after each volley how many have been rated. */
    public static Review of(Game game, IntConsumer volleysDone) {
        Pair<TargetView> views = Pair.of(side -> TargetView.unexplored(game.rules()));
        List<List<Rating>> byVolley = new ArrayList<>();
        for (Volley volley : game.volleys()) {
            TargetView view = views.get(volley.shooter());
            byVolley.add(rate(volley, byVolley.size(), view));
            for (Shot shot : volley.shots()) {
                view = view.after(shot);
            }
            views = views.with(volley.shooter(), view);
            volleysDone.accept(byVolley.size());
        }
        return new Review(byVolley);
    }

    /** A salvo's likeliest cell is held against the best, its second against the second best, and so on. */
    private static List<Rating> rate(Volley volley, int index, TargetView view) {
        Heatmap heatmap = Heatmap.of(view);
        List<Coordinate> chosen = new ArrayList<>(volley.cells());
        chosen.sort(Comparator.comparingDouble(heatmap::chance).reversed());
        List<Coordinate> best = heatmap.best(chosen.size());
        List<Rating> ratings = new ArrayList<>();
        for (Shot shot : volley.shots()) {
            Coordinate cell = shot.cell();
            Coordinate rival = best.get(chosen.indexOf(cell));
            Coordinate bestCell = heatmap.chance(rival) > heatmap.chance(cell) + TIE ? rival : cell;
            ratings.add(new Rating(
                    index,
                    view.shotCount() + ratings.size() + 1,
                    volley.shooter(),
                    shot,
                    heatmap.chance(cell),
                    bestCell,
                    heatmap.chance(bestCell),
                    heatmap.isImpossible(cell),
                    heatmap.isExact()));
        }
        return List.copyOf(ratings);
    }

    /** In the order of firing, for the volley at that index in the game's volleys. */
    public List<Rating> ratings(int volley) {
        return byVolley.get(volley);
    }

    public Summary summary(Side side) {
        return Summary.of(byVolley.stream()
                .flatMap(List::stream)
                .filter(rating -> rating.shooter() == side)
                .toList());
    }
}
