package battleship.review;

import battleship.computer.HardStrategy;
import battleship.game.Coordinate;
import battleship.game.Game;
import battleship.game.Refusal;
import battleship.game.Side;
import battleship.game.TargetView;
import battleship.game.Volley;
import battleship.record.GameRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import java.util.function.Predicate;

/** The ratings of every shot of a game, finished or not. It reads the announced results, never the fleets. */
public final class Review {
    private record RatedVolley(Volley volley, TargetView before, List<ShotReview> ratings) {}

    private final List<RatedVolley> volleys;

    private Review(List<RatedVolley> volleys) {
        this.volleys = volleys;
    }

    /** Rates every shot. After each volley, {@code volleysDone} receives the number of volleys rated so far. */
    public static Review of(GameRecord record, IntConsumer volleysDone) {
        return of(record, side -> true, volleysDone);
    }

    /** One side's skill, from 0 to 100. To save time, it rates that side's shots alone. */
    public static OptionalInt skill(GameRecord record, Side side) {
        return of(record, side::equals, done -> {}).summary(side).skill().stream()
                .mapToInt(Skill::points)
                .findFirst();
    }

    /** Rates the shots of those shooters alone. */
    static Review of(GameRecord record, Predicate<Side> shooters, IntConsumer volleysDone) {
        Game game = record.game();
        HardStrategy hard = new HardStrategy();
        List<Game> positions = game.positions();
        List<RatedVolley> rated = new ArrayList<>();
        for (Volley volley : game.volleys()) {
            TargetView before = positions.get(rated.size()).target(volley.shooter());
            List<ShotReview> ratings = shooters.test(volley.shooter())
                    ? new VolleyReview(volley, before, hard)
                            .ratings(rated.size(), record.players().get(volley.shooter()))
                    : List.of();
            rated.add(new RatedVolley(volley, before, ratings));
            volleysDone.accept(rated.size());
        }
        return new Review(rated);
    }

    /** The ratings of the volley at that index in the game, in the order of firing. */
    public List<ShotReview> ratings(int volley) {
        return volleys.get(volley).ratings();
    }

    /** Returns the reason why the cell could not have replaced the rated shot, or empty if it could. */
    public Optional<Refusal> refusalInstead(ShotReview rating, Coordinate cell) {
        RatedVolley rated = volleys.get(rating.volley());
        List<Coordinate> cells = new ArrayList<>(rated.volley().cells());
        cells.set(cells.indexOf(rating.shot().cell()), cell);
        return rated.before().refusal(cells);
    }

    /** Rates a cell as a replacement for the rated shot. The cell must have no {@link #refusalInstead}. */
    public CellRating judgeInstead(ShotReview rating, Coordinate cell) {
        RatedVolley rated = volleys.get(rating.volley());
        // The odds are computed again, because keeping them for every volley would take megabytes on a large ocean.
        return new VolleyReview(rated.volley(), rated.before(), new HardStrategy())
                .judgeOf(rating.shot())
                .judge(cell);
    }

    public Summary summary(Side side) {
        return new Summary(volleys.stream()
                .filter(rated -> rated.volley().shooter() == side)
                .flatMap(rated -> rated.ratings().stream())
                .toList());
    }
}
