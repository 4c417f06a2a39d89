package battleship.game;

import java.util.List;
import java.util.stream.Stream;

/**
 * The score of a series of games. A match is not a {@link Rule}, because it does not change how a game is played.
 *
 * @param id the same in all the games of this match, and in no other match
 * @param starter who opens each game
 * @param results the finished games in order; a match begun by an older release may lack some
 */
public record Match(String id, BestOf length, Starter starter, Pair<Integer> wins, List<Match.Result> results) {
    /** Stands for a single game that belongs to no match. */
    public static final Match NONE = start("", BestOf.OFF, Starter.ALTERNATE);

    /**
     * The facts about one game that are shown when the match ends.
     *
     * @param shots how many the winner fired
     * @param hitRuns each side's most hits in a row
     */
    public record Result(int game, Side winner, boolean resigned, int shots, Pair<Integer> hitRuns) {}

    public Match {
        results = List.copyOf(results);
    }

    public static Match start(String id, BestOf length, Starter starter) {
        return new Match(id, length, starter, new Pair<>(0, 0), List.of());
    }

    public boolean isOn() {
        return length != BestOf.OFF;
    }

    public int gamesFinished() {
        return wins.one() + wins.two();
    }

    /** The number of the current game, counted from 1. */
    public int game() {
        return gamesFinished() + 1;
    }

    /** The match with that game counted. A game that has no winner yet changes nothing. */
    public Match after(Game played) {
        Side winner = played.winner().orElse(null);
        if (winner == null || !isOn()) {
            return this;
        }
        Result result = new Result(
                game(),
                winner,
                played.resigned().isPresent(),
                played.target(winner).shotCount(),
                Pair.of(side -> mostHitsInARow(played.target(side))));
        return new Match(id, length, starter, wins.with(winner, wins.get(winner) + 1), Lists.plus(results, result));
    }

    public Match withResults(List<Result> others) {
        return new Match(id, length, starter, wins, others);
    }

    public boolean isDecided() {
        return Math.max(wins.one(), wins.two()) >= length.winsNeeded();
    }

    /** The sides that one more win would give the match. */
    public List<Side> matchPoints() {
        return Stream.of(Side.values())
                .filter(side -> !isDecided() && wins.get(side) + 1 == length.winsNeeded())
                .toList();
    }

    private static int mostHitsInARow(TargetView target) {
        int longest = 0;
        int run = 0;
        for (Shot shot : target.shots()) {
            run = shot.result().isHit() ? run + 1 : 0;
            longest = Math.max(longest, run);
        }
        return longest;
    }
}
