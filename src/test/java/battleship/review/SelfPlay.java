package battleship.review;

import battleship.computer.Strategy;
import battleship.game.Game;
import battleship.game.Level;
import battleship.game.Move;
import battleship.game.Pair;
import battleship.game.Rule;
import battleship.game.Rules;
import battleship.game.Side;
import battleship.game.Size;
import battleship.layout.Layouts;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.Function;

/** Games between two levels of the computer. */
public final class SelfPlay {
    private SelfPlay() {}

    /** Games with uniform fleets, in which the sides take turns to start. */
    public static List<Game> games(Rules rules, Level one, Level two, int count, long seed) {
        return games(rules, Strategy.of(one), Strategy.of(two), count, seed);
    }

    static List<Game> games(Rules rules, Strategy one, Strategy two, int count, long seed) {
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

    static Game finish(Game start, Strategy one, Strategy two, SplittableRandom random) {
        Pair<Strategy> strategies = new Pair<>(one, two);
        Game game = start;
        while (!game.isOver()) {
            Side side = game.turn();
            game = game.play(new Move.Fire(side, strategies.get(side).aim(game.target(side), game.shotsDue(), random)));
        }
        return game;
    }

    /** What the review makes of a shooter's games against {@code hard}. */
    static List<Summary> summaries(Rules rules, Strategy shooter, int count, long seed) {
        return games(rules, shooter, Strategy.of(Level.HARD), count, seed).stream()
                .map(game -> Review.summaryOf(game, Side.ONE))
                .toList();
    }

    static double meanSkill(List<Summary> games, Function<Skill, OptionalInt> figure) {
        return games.stream()
                .flatMapToInt(game -> figure.apply(game.skill()).stream())
                .average()
                .orElse(Double.NaN);
    }

    /** The rules after a change such as {@code sonar=2} or {@code size=15x8}. */
    static Rules changed(Rules rules, String change) {
        String[] words = change.split("=", 2);
        if (words[0].equals("size")) {
            return rules.with(Size.parse(words[1]).orElseThrow());
        }
        return rules.with(Rule.all().stream()
                .filter(rule -> rule.keyword().equals(words[0]))
                .<Rule.Value>flatMap(rule -> rule.values().stream())
                .filter(value -> value.keyword().equals(words[1]))
                .findFirst()
                .orElseThrow());
    }
}
