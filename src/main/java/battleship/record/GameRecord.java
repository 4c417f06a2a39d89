package battleship.record;

import battleship.game.Aid;
import battleship.game.Game;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Seed;
import battleship.game.Side;
import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A game with everything that its record says beside the moves.
 *
 * @param date when the game began, to the second; a record need not say
 * @param hints how many hints each player has taken
 */
public record GameRecord(
        Game game,
        Pair<Player> players,
        Seed seed,
        Set<Aid> aids,
        @Nullable Instant date,
        Pair<Integer> hints) {
    public GameRecord {
        aids = Set.copyOf(aids);
    }

    public GameRecord with(Game next) {
        return new GameRecord(next, players, seed, aids, date, hints);
    }

    public GameRecord withHint(Side side) {
        return new GameRecord(game, players, seed, aids, date, hints.with(side, hints.get(side) + 1));
    }

    /** Whether two people play, at one terminal or at two. */
    public boolean isBetweenHumans() {
        return players.one().isHuman() && players.two().isHuman();
    }

    public GameRecord with(Side side, Player player) {
        return new GameRecord(game, players.with(side, player), seed, aids, date, hints);
    }
}
