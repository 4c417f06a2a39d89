package battleship.record.library;

import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Side;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Who a player is from one game to the next. A name is one person on whichever side, and the computer is its level.
 *
 * @param side null except for the nameless, who are told apart by their side alone
 */
public record Competitor(Player player, @Nullable Side side) {
    static Competitor of(Pair<Player> players, Side side) {
        Player player = players.get(side);
        if (player instanceof Player.Computer computer) {
            return new Competitor(Player.computer(computer.level()), null);
        }
        return new Competitor(
                Player.human(comparable(player.name())), player.name().isEmpty() ? side : null);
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
