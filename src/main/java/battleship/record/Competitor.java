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
 * Who a player is from one game to the next. A name is one person on whichever side, and the computer is its level.
 *
 * @param side null except for the nameless, who are told apart by their side alone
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

    /** Their side in a game between those two, if they took part. */
    public Optional<Side> sideAmong(Pair<Player> players) {
        return Stream.of(Side.values())
                .filter(seat -> equals(of(players, seat)))
                .findFirst();
    }

    /** Their part in each of those finished games, which they must all have played. */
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

    /** Neither letter case nor the way an accent is encoded makes another name. The accent itself does. */
    private static String comparable(String name) {
        String lower = name.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
        // The normaliser's tables are slow to load, and the welcome screen compares names.
        boolean ascii = lower.getBytes(StandardCharsets.UTF_8).length == lower.length();
        return ascii ? lower : Normalizer.normalize(lower, Normalizer.Form.NFC);
    }
}
