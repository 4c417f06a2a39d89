package battleship.review;

import battleship.game.Game;
import battleship.game.Side;
import battleship.record.GameRecord;
import java.util.Optional;

/**
 * What the coach has to say to one player.
 *
 * @param lead empty while both sides have as many hits
 * @param practice whether an aid showed a side the ships, so that its hits were no luck
 */
public record PlayerReview(
        Side side, Standing standing, Optional<HitLead> lead, Summary summary, int hints, boolean practice) {
    /** A game that was resigned is judged like an unfinished one, by its hits. */
    public enum Standing {
        WON,
        LOST,
        AHEAD,
        BEHIND,
        LEVEL
    }

    public static PlayerReview of(GameRecord record, Review review, Side side) {
        Game game = record.game();
        Optional<HitLead> lead = review.lead();
        boolean playedOut = game.isOver() && game.resigned().isEmpty();
        Standing leading = playedOut ? Standing.WON : Standing.AHEAD;
        Standing trailing = playedOut ? Standing.LOST : Standing.BEHIND;
        Standing standing =
                lead.map(it -> it.side() == side ? leading : trailing).orElse(Standing.LEVEL);
        return new PlayerReview(
                side,
                standing,
                lead,
                review.summary(side),
                record.hints().get(side),
                !record.aids().isEmpty());
    }
}
