package battleship.record;

import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Side;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The score between two players, whichever sides they took.
 *
 * @param players the two players, in the same order as the wins
 */
public record HeadToHead(Pair<Player> players, Pair<Integer> wins) {
    /** The score of each pair of people, the most games first. Scores against the computer are in {@link Totals}. */
    public static List<HeadToHead> of(List<SavedGame> games) {
        Map<Set<Competitor>, List<SavedGame>> byPair = games.stream()
                .filter(game -> game.counts() && game.players().two().isHuman())
                .collect(Collectors.groupingBy(
                        game -> Competitor.both(game.players()), LinkedHashMap::new, Collectors.toList()));
        return byPair.values().stream()
                .map(together -> between(together.get(0).players(), together))
                .sorted(Comparator.comparingInt(HeadToHead::games).reversed())
                .toList();
    }

    /** The score of these two players, counted over the finished games that they played against each other. */
    public static HeadToHead between(Pair<Player> players, Collection<SavedGame> finished) {
        Pair<Integer> wins = new Pair<>(0, 0);
        for (SavedGame game : finished) {
            if (game.isBetween(players)) {
                Side winner = game.winner().orElseThrow();
                boolean sameSides = Competitor.of(players, Side.ONE).equals(Competitor.of(game.players(), Side.ONE));
                Side side = sameSides ? winner : winner.other();
                wins = wins.with(side, wins.get(side) + 1);
            }
        }
        return new HeadToHead(players, wins);
    }

    public int games() {
        return wins.one() + wins.two();
    }
}
