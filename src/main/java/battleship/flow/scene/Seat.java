package battleship.flow.scene;

import battleship.flow.report.Words;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Side;
import battleship.record.Competitor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A player and their side, which is all that a text needs in order to name them.
 *
 * @param opponent null where the player is shown outside any game
 */
public record Seat(Side side, Player player, @Nullable Player opponent) {
    public Seat(Side side, Player player) {
        this(side, player, null);
    }

    public static Seat of(Pair<Player> players, Side side) {
        return new Seat(side, players.get(side), players.get(side.other()));
    }

    public static List<Seat> both(Pair<Player> players) {
        return List.of(of(players, Side.ONE), of(players, Side.TWO));
    }

    /** The player's name, or a label such as "Player 1" if they gave none. */
    public String nameOrLabel(Words words) {
        if (!player.name().isEmpty()) {
            return player.name();
        }
        return player.isHuman() ? words.say("seat.human", side.number()) : words.say("seat.computer");
    }

    /** Whether the opponent goes by this player's name, so that the side's number must tell them apart. */
    public boolean sharesName(Words words) {
        return opponent != null
                && Competitor.isSameName(player.name(), new Seat(side.other(), opponent).nameOrLabel(words));
    }
}
