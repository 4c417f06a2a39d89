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
 * @param players on the sides that the wins are given for
 */
public record HeadToHead(Pair<Player> players, Pair<Integer> wins) {
    /** Every two people who have met, those who played most first. Scores against the computer are in {@link Totals}. */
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

    /** Over those of the finished games that these two played against each other. */
    public static HeadToHead between(Pair<Player> players, Collection<SavedGame> finished) {
        int[] wins = new int[2];
        for (SavedGame game : finished) {
            if (game.isBetween(players)) {
                Side winner = game.winner().orElseThrow();
                boolean sameSides = Competitor.of(players, Side.ONE).equals(Competitor.of(game.players(), Side.ONE));
                wins[(sameSides ? winner : winner.other()).ordinal()]++;
            }
        }
        return new HeadToHead(players, new Pair<>(wins[0], wins[1]));
    }

    public int games() {
        return wins.one() + wins.two();
    }
}
