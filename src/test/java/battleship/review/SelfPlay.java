package battleship.review;

import battleship.computer.Strategy;
import battleship.game.Game;
import battleship.game.Level;
import battleship.game.Move;
import battleship.game.Pair;
import battleship.game.Rules;
import battleship.game.Side;
import battleship.layout.Layouts;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;

/** Games between two levels of the computer. */
public final class SelfPlay {
    private SelfPlay() {}

    /** Games with uniform fleets, in which the sides take turns to start. */
    public static List<Game> games(Rules rules, Level one, Level two, int count, long seed) {

        SplittableRandom random = new SplittableRandom(seed);
        List<Game> games = new ArrayList<>();
        while (games.size() < count) {
            Game game = Game.start(rules, games.size() % 2 == 0 ? Side.ONE : Side.TWO)
                    .withFleet(Side.ONE, Layouts.random(rules, random))
                    .withFleet(Side.TWO, Layouts.random(rules, random));
            games.add(finish(game, one, two, random));
        }
        return games;
    }

    static Game finish(Game start, Level one, Level two, SplittableRandom random) {
        Pair<Strategy> strategies = new Pair<>(Strategy.of(one), Strategy.of(two));
        Game game = start;
        while (!game.isOver()) {
            Side side = game.turn();
            game = game.play(new Move.Fire(side, strategies.get(side).aim(game.target(side), game.shotsDue(), random)));
        }
        return game;
    }

    /** The reviews of a level's games, as side one, against {@code hard}. */
    static List<Review> reviewsAgainstHard(Rules rules, Level level, int count, long seed) {
        return games(rules, level, Level.HARD, count, seed).stream()
                .map(game -> Review.of(game, done -> {}))
                .toList();
    }

    /** The mean of a figure of side one. */
    static double mean(List<Review> reviews, ToDoubleFunction<Summary> figure) {
        return reviews.stream()
                .map(review -> review.summary(Side.ONE))
                .mapToDouble(figure)
                .average()
                .orElseThrow();
    }
}
