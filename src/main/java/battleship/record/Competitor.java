package battleship.record;

import battleship.game.Pair;
import battleship.game.PastGame;
import battleship.game.Player;
import battleship.game.Side;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A player's identity across games. A person is identified by name, on either side, and the computer by its level.
 *
 * @param side set only for a person with no name, who is identified by their side
 */
public record Competitor(Player player, @Nullable Side side) {
    public static Competitor of(Pair<Player> players, Side side) {
        return of(players.get(side), side);
    }

    public static Competitor of(Player player, Side side) {
        if (player instanceof Player.Computer computer) {
            return new Competitor(Player.computer(computer.level()), null);
        }
        return new Competitor(
                Player.human(comparable(player.name())), player.name().isEmpty() ? side : null);
    }

    /** This competitor's side among those players, or empty if they are neither of them. */
    public Optional<Side> sideAmong(Pair<Player> players) {
        return Stream.of(Side.values())
                .filter(seat -> equals(of(players, seat)))
                .findFirst();
    }

    /** This competitor's part in each of the finished games. They must have played in all of them. */
    public List<PastGame> pastGames(List<GameRecord> finished) {
        return finished.stream()
                .map(record ->
                        PastGame.of(record.game(), sideAmong(record.players()).orElseThrow()))
                .toList();
    }

    static Set<Competitor> both(Pair<Player> players) {
        return Set.copyOf(List.of(of(players, Side.ONE), of(players, Side.TWO)));
    }

    public static boolean isSameName(String one, String other) {
        return comparable(one).equals(comparable(other));
    }

    /** Normalises a name, so that letter case and the encoding of accents do not matter. The accents themselves do. */
    private static String comparable(String name) {
        String lower = name.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
        // ASCII names skip the normaliser, because its tables are slow to load and would delay the welcome screen.
        boolean ascii = lower.getBytes(StandardCharsets.UTF_8).length == lower.length();
        return ascii ? lower : Normalizer.normalize(lower, Normalizer.Form.NFC);
    }
}
