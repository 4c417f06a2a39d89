package battleship.flow.scene;

import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Side;
import battleship.record.library.Competitor;
import java.util.List;

/**
 * A player together with their side, which names them when they gave no name.
 *
 * @param sharesName whether the other player has the same name, so that the side must tell them apart
 */
public record Seat(Side side, Player player, boolean sharesName) {
    public Seat(Side side, Player player) {
        this(side, player, false);
    }

    public static Seat of(Pair<Player> players, Side side) {
        return new Seat(
                side,
                players.get(side),
                Competitor.isSameName(players.one().name(), players.two().name()));
    }

    public static List<Seat> both(Pair<Player> players) {
        return List.of(of(players, Side.ONE), of(players, Side.TWO));
    }
}
