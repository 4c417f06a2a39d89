package battleship.flow.scene;

import battleship.game.Match;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Side;
import battleship.record.GameRecord;
import org.jspecify.annotations.Nullable;

/**
 * What is kept in sight during a match.
 *
 * @param game the number of the game being shown
 * @param match with that game counted, once it is over
 */
public record MatchScore(Pair<Player> players, int game, Match match) {
    /** Null outside a match. */
    public static @Nullable MatchScore of(GameRecord record) {
        Match before = record.match();
        return before.isOn() ? new MatchScore(record.players(), before.game(), record.matchAfter()) : null;
    }

    public Seat seat(Side side) {
        return Seat.of(players, side);
    }
}
