package battleship.flow.scene;

import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Side;

/** A player together with their side, which names them when they gave no name. */
public record Seat(Side side, Player player) {
    public static Seat of(Pair<Player> players, Side side) {
        return new Seat(side, players.get(side));
    }
}
