package battleship.review;

import battleship.game.Pair;
import battleship.game.Side;
import java.util.Optional;

/**
 * Who made more hits, and why. That is the winner if a fleet was sunk, but may be a player who resigned.
 *
 * @param hits how many more hits than the other side
 * @param skillEdge how many fewer shots were lost to mistakes; may be negative
 * @param luckEdge how much more {@link Summary#luck luck} there was, in hits; may be negative
 */
public record HitLead(Side side, int hits, double skillEdge, double luckEdge, Reason reason) {
    /** An edge worth fewer shots than this explains nothing. */
    private static final double LEAST_EDGE = 1;

    /** The greater of the leader's two edges. */
    public enum Reason {
        SKILL,
        LUCK,
        /** Neither edge was worth a shot: the sides played alike, or the game has hardly begun. */
        NEITHER
    }

    /** Empty when the sides are level. */
    static Optional<HitLead> of(Pair<Summary> summaries) {
        if (summaries.one().hits() == summaries.two().hits()) {
            return Optional.empty();
        }
        Side side = summaries.one().hits() > summaries.two().hits() ? Side.ONE : Side.TWO;
        Summary leader = summaries.get(side);
        Summary other = summaries.get(side.other());
        double skillEdge = other.shotsLost() - leader.shotsLost();
        double luckEdge = leader.luck() - other.luck();
        // The edges are compared in shots, a hit being worth as many as it took in this game.
        double shotsPerHit = (double) (leader.shots() + other.shots()) / (leader.hits() + other.hits());
        Reason reason = greater(skillEdge, luckEdge * shotsPerHit);
        return Optional.of(new HitLead(side, leader.hits() - other.hits(), skillEdge, luckEdge, reason));
    }

    private static Reason greater(double shotsBySkill, double shotsByLuck) {
        if (Math.max(shotsBySkill, shotsByLuck) < LEAST_EDGE) {
            return Reason.NEITHER;
        }
        return shotsBySkill >= shotsByLuck ? Reason.SKILL : Reason.LUCK;
    }
}
