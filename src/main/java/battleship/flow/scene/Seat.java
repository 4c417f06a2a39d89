package battleship.flow.scene;

import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Side;
import battleship.record.Competitor;
import java.util.List;

/**
 * A player together with their side, which names them when they gave no name.
 *
 * @param sharesName whether the other player has the same name or label, so that the side must tell them apart
 */
public record Seat(Side side, Player player, boolean sharesName) {
    public Seat(Side side, Player player) {
        this(side, player, false);
    }

    public static Seat of(Pair<Player> players, Side side) {
        Player player = players.get(side);
        Player other = players.get(side.other());
        List<String> taken = other.name().isEmpty() ? labels(other, side.other()) : List.of(other.name());
        boolean shared =
                !player.name().isEmpty() && taken.stream().anyMatch(name -> Competitor.isSameName(name, player.name()));
        return new Seat(side, player, shared);
    }

    /** What a player without a name is called in each language. A test keeps these equal to the translations. */
    private static List<String> labels(Player nameless, Side side) {
        return nameless.isHuman()
                ? List.of("Player " + side.number(), "Joueur " + side.number(), "Gracz " + side.number())
                : List.of("Computer", "L'ordinateur", "Komputer");
    }

    public static List<Seat> both(Pair<Player> players) {
        return List.of(of(players, Side.ONE), of(players, Side.TWO));
    }
}
