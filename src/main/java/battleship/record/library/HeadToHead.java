package battleship.record.library;

import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Side;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The score between two players, over the games that {@linkplain SavedGame#counts count}.
 *
 * @param players on the sides of their first game together
 */
public record HeadToHead(Pair<Player> players, Pair<Integer> wins) {
    /** Every two people who have met, those who played most first. Scores against the computer are in {@link Totals}. */
    public static List<HeadToHead> of(List<SavedGame> games) {
        return byPair(games).values().stream()
                .filter(score -> score.players().two().isHuman())
                .sorted(Comparator.comparingInt(HeadToHead::games).reversed())
                .toList();
    }

    static Map<Pair<Competitor>, HeadToHead> byPair(List<SavedGame> games) {
        Map<Pair<Competitor>, HeadToHead> scores = new LinkedHashMap<>();
        for (SavedGame game : games) {
            if (game.counts()) {
                Pair<Competitor> seated = Competitor.both(game.players());
                Pair<Competitor> swapped = swapped(seated);
                Side winner = game.winner().orElseThrow();
                boolean changedSides = !scores.containsKey(seated) && scores.containsKey(swapped);
                Pair<Competitor> pair = changedSides ? swapped : seated;
                HeadToHead before = scores.getOrDefault(pair, new HeadToHead(game.players(), new Pair<>(0, 0)));
                scores.put(pair, before.withWinOf(changedSides ? winner.other() : winner));
            }
        }
        return scores;
    }

    /** The wins by the sides that these players have now; empty if they are not the two of this score. */
    public Optional<Pair<Integer>> winsOf(Pair<Player> seated) {
        Pair<Competitor> own = Competitor.both(players);
        Pair<Competitor> asked = Competitor.both(seated);
        if (own.equals(asked)) {
            return Optional.of(wins);
        }
        return own.equals(swapped(asked)) ? Optional.of(swapped(wins)) : Optional.empty();
    }

    public int games() {
        return wins.one() + wins.two();
    }

    public HeadToHead withWinOf(Side side) {
        return new HeadToHead(players, wins.with(side, wins.get(side) + 1));
    }

    private static <T> Pair<T> swapped(Pair<T> pair) {
        return new Pair<>(pair.two(), pair.one());
    }
}
