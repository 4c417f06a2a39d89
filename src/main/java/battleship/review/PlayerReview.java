package battleship.review;

import battleship.game.Game;
import battleship.game.Side;
import battleship.record.GameRecord;

/** What the coach has to say to one player. */
public record PlayerReview(Side side, Standing standing, Summary summary, int hints) {
    /** A game that was resigned is judged by its hits. */
    public enum Standing {
        WON,
        LOST,
        AHEAD,
        BEHIND,
        LEVEL
    }

    public static PlayerReview of(GameRecord record, Review review, Verdict verdict, Side side) {
        Game game = record.game();
        boolean playedOut = game.isOver() && game.resigned().isEmpty();
        Standing leading = playedOut ? Standing.WON : Standing.AHEAD;
        Standing trailing = playedOut ? Standing.LOST : Standing.BEHIND;
        return new PlayerReview(
                side,
                verdict.leader().map(it -> it == side ? leading : trailing).orElse(Standing.LEVEL),
                review.summary(side),
                record.hints().get(side));
    }
}
