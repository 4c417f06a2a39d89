package battleship.record.library;

import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Side;
import org.jspecify.annotations.Nullable;

/**
 * Who a player is from one game to the next. A name is one person on whichever side, and the computer is its level.
 *
 * @param side null except for the nameless, who are told apart by their side alone
 */
record Competitor(Player player, @Nullable Side side) {
    static Competitor of(SavedGame game, Side side) {
        Player player = game.players().get(side);
        if (player instanceof Player.Computer computer) {
            return new Competitor(Player.computer(computer.level()), null);
        }
        return new Competitor(player, player.name().isEmpty() ? side : null);
    }

    static Pair<Competitor> bothOf(SavedGame game) {
        return Pair.of(side -> of(game, side));
    }
}
