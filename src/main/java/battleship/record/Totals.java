package battleship.record;

import battleship.game.Level;
import battleship.game.Player;
import battleship.game.Side;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One person's results over the finished games that had no practice aid.
 *
 * @param name empty for an unnamed player
 * @param side tells unnamed players apart; for a named one, their side in their first game
 * @param bestGame the fewest shots in a win by sinking, with no hint
 */
public record Totals(
        String name,
        Side side,
        int games,
        int wins,
        int matchesWon,
        int shots,
        int hits,
        OptionalInt bestGame,
        Map<Level, Totals.Score> againstLevels) {

    public record Score(int wins, int losses) {
        private Score plus(Score other) {
            return new Score(wins + other.wins, losses + other.losses);
        }
    }

    public Competitor competitor() {
        return Competitor.of(Player.human(name), side);
    }

    /** The totals of each person in those games, the one with the most games first. */
    public static List<Totals> of(List<SavedGame> games) {
        Map<Competitor, Totals> totals = new LinkedHashMap<>();
        Set<String> matchesCounted = new HashSet<>();
        for (SavedGame game : games) {
            // Two copies of the program can each play the last game of one match.
            boolean winsMatch =
                    game.decidesMatch() && matchesCounted.add(game.match().id());
            for (Side side : sidesThatCount(game)) {
                totals.merge(Competitor.of(game.players(), side), ofOneGame(game, side, winsMatch), Totals::plus);
            }
        }
        return totals.values().stream()
                .sorted(Comparator.comparingInt(Totals::games).reversed())
                .toList();
    }

    /** A game with one name on both sides counts once, for the side that won. */
    private static List<Side> sidesThatCount(SavedGame game) {
        if (!game.counts()) {
            return List.of();
        }
        if (Competitor.both(game.players()).size() == 1) {
            return List.of(game.winner().orElseThrow());
        }
        return Stream.of(Side.values())
                .filter(side -> game.players().get(side).isHuman())
                .toList();
    }

    private static Totals ofOneGame(SavedGame game, Side side, boolean winsMatch) {
        boolean won = game.winner().orElseThrow() == side;
        Score score = won ? new Score(1, 0) : new Score(0, 1);

        Player opponent = game.players().get(side.other());
        return new Totals(
                game.players().get(side).name(),
                side,
                1,
                score.wins(),
                won && winsMatch ? 1 : 0,
                game.shots().get(side),
                game.hits().get(side),
                won ? game.shotsToWin() : OptionalInt.empty(),
                opponent instanceof Player.Computer computer ? Map.of(computer.level(), score) : Map.of());
    }

    private Totals plus(Totals other) {
        Map<Level, Score> scores = new EnumMap<>(Level.class);
        scores.putAll(againstLevels);
        other.againstLevels.forEach((level, score) -> scores.merge(level, score, Score::plus));
        return new Totals(
                name,
                side,
                games + other.games,
                wins + other.wins,
                matchesWon + other.matchesWon,
                shots + other.shots,
                hits + other.hits,
                IntStream.concat(bestGame.stream(), other.bestGame.stream()).min(),
                Collections.unmodifiableMap(scores));
    }
}
