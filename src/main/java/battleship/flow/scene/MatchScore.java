package battleship.flow.scene;

import battleship.flow.report.Words;
import battleship.game.Match;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Side;
import battleship.record.GameRecord;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The score that is shown throughout a match.
 *
 * @param game the number of the game being shown
 * @param match the match so far, which includes that game once it is over
 */
public record MatchScore(Pair<Player> players, int game, Match match) {
    /** The score of the match, or null outside a match. */
    public static @Nullable MatchScore of(GameRecord record) {
        Match before = record.match();
        return before.isOn() ? new MatchScore(record.players(), before.game(), record.matchAfter()) : null;
    }

    public Seat seat(Side side) {
        return Seat.of(players, side);
    }

    /** The number of the game, the score and any match point. */
    public String standing(Words words) {
        String key = match.isDecided() ? "match.final" : match.game() > game ? "match.after" : "match.game";
        return words.say(key, game, match.length()) + " " + wins(words);
    }

    /** The score and any match point. */
    public String wins(Words words) {
        String score = words.say(
                "match.score", seat(Side.ONE), match.wins().one(), match.wins().two(), seat(Side.TWO));
        List<Side> points = match.matchPoints();
        return points.isEmpty()
                ? score
                : score + " " + words.say(points.size() == 2 ? "match.point.both" : "match.point", seat(points.get(0)));
    }
}
