package battleship.review;

import battleship.computer.Strategy;
import battleship.game.Fleet;
import battleship.game.Game;
import battleship.game.Level;
import battleship.game.Move;
import battleship.game.Pair;
import battleship.game.Rule;
import battleship.game.Rules;
import battleship.game.Side;
import battleship.game.Size;
import battleship.layout.RandomFleets;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Games between two levels of the computer. */
public final class SelfPlay {
    private SelfPlay() {}

    /** Games with uniform fleets, in which the sides take turns to start. */
    public static List<Game> games(Rules rules, Level one, Level two, int count, long seed) {
        return games(rules, Strategy.of(one), Strategy.of(two), count, seed);
    }

    static List<Game> games(Rules rules, Strategy one, Strategy two, int count, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return starts(rules, count, random).stream()
                .map(start -> finish(start, one, two, random))
                .toList();
    }

    private static List<Game> starts(Rules rules, int count, SplittableRandom random) {
        return IntStream.range(0, count)
                .mapToObj(number -> Game.start(rules, number % 2 == 0 ? Side.ONE : Side.TWO)
                        .withFleet(Side.ONE, RandomFleets.random(rules, random))
                        .withFleet(Side.TWO, RandomFleets.random(rules, random)))
                .toList();
    }

    /** Both sides aim alike, but player 1 may aim up to eight times for each volley, and fires the first that hits. */
    static List<Game> charmedGames(Rules rules, Strategy shooter, int count, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return starts(rules, count, random).stream()
                .map(start -> finish(start, charmed(shooter, start.fleet(Side.TWO)), shooter, random))
                .toList();
    }

    private static Strategy charmed(Strategy shooter, Fleet target) {
        return (view, shots, random) -> Stream.generate(() -> shooter.aim(view, shots, random))
                .limit(7)
                .filter(cells ->
                        cells.stream().anyMatch(cell -> target.shipAt(cell).isPresent()))
                .findFirst()
                .orElseGet(() -> shooter.aim(view, shots, random));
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

    /** The review of a game between two people. */
    public static Review review(Game game) {
        return Review.of(CoachedGames.betweenAnnAndBob(game), done -> {});
    }

    /** What the review makes of a shooter's games against blind fire, which nearly always lets it sink the whole fleet. */
    static List<Summary> summaries(Rules rules, Strategy shooter, int count, long seed) {
        return games(rules, shooter, FlawedShooter.RANDOM, count, seed).stream()
                .map(game -> Review.of(CoachedGames.betweenAnnAndBob(game), Side.ONE::equals, done -> {})
                        .summary(Side.ONE))
                .toList();
    }

    static List<Verdict> verdicts(List<Game> games) {
        return games.stream()
                .map(game -> Verdict.of(CoachedGames.betweenAnnAndBob(game), review(game)))
                .toList();
    }

    static boolean creditsSkill(Verdict verdict) {
        return verdict == Verdict.SKILL || verdict == Verdict.SKILL_AND_LUCK;
    }

    static String tipOf(Summary game) {
        return game.lesson()
                .flatMap(shot -> shot.cellRating().fault())
                .map(MistakeKind::name)
                .orElse("none");
    }

    static double luckInStandardErrors(List<Summary> games) {
        return games.stream().mapToDouble(Summary::luck).sum()
                / Math.sqrt(games.stream().mapToDouble(Summary::varianceOfLuck).sum());
    }

    static double meanSkill(List<Summary> games) {
        return games.stream()
                .flatMap(game -> game.skill().stream())
                .mapToInt(Skill::points)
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
