package battleship.review;

import battleship.game.Side;
import battleship.habit.Finding;
import battleship.record.GameRecord;
import java.util.Comparator;
import java.util.Optional;

/** Why the winner won. The causes are tested in order: better aim, then the rival's knowledge, then luck. */
public enum Verdict {
    RESIGNATION,
    /** An aid showed one side the ships, so the figures prove nothing. */
    PRACTICE,
    SKILL,
    SKILL_AND_LUCK,
    SKILL_AND_HABIT,
    /** The rival knew a habit of the player's. */
    HABIT,
    LUCK,
    /** The loser aimed clearly better. */
    LUCK_OVER_SKILL,
    /** The loser had the luckier search, so the winner's luck came in sinking ships or in firing first. */
    LUCK_AFTER_SEARCH;

    /**
     * The lead in aim that counts as clear, in standard errors. It is more than the usual two, because one awkward
     * position can spoil several shots in a row.
     */
    private static final double CLEAR_LEAD = 2.5;

    /**
     * Early finds leave easier positions, in which the same way of aiming earns a higher skill. So each standard error of
     * clear luck adds this much to the lead that the winner needs.
     */
    private static final double LEAD_FROM_LUCK = 0.5;

    /** The game must be finished. */
    public static Verdict of(GameRecord record, Review review) {
        if (record.game().resigned().isPresent()) {
            return RESIGNATION;
        } else if (!record.aids().isEmpty()) {
            return PRACTICE;
        }
        Side side = record.game().winner().orElseThrow();
        Summary winner = review.summary(side);
        Summary loser = review.summary(side.other());
        double luckier = winner.luck() - loser.luck();
        // What the rival knows shows in the figures as luck: it finds more than expected, or the player finds less.
        boolean knewHabit = side == Side.TWO && !record.rivalKnew().isEmpty();
        double errorOfLuck = Math.sqrt(winner.varianceOfLuck() + loser.varianceOfLuck());
        double clearLuck = errorOfLuck > 0 ? Math.max(luckier / errorOfLuck - 1, 0) : 0;
        if (leadInAim(winner, loser) > CLEAR_LEAD + LEAD_FROM_LUCK * clearLuck) {
            return clearLuck == 0 ? SKILL : knewHabit ? SKILL_AND_HABIT : SKILL_AND_LUCK;
        } else if (luckier < 0) {
            return LUCK_AFTER_SEARCH;
        }
        return knewHabit ? HABIT : leadInAim(loser, winner) > CLEAR_LEAD ? LUCK_OVER_SKILL : LUCK;
    }

    /**
     * The lead in aim, in standard errors. Most people search worse than they follow up hits, so a lucky player, who
     * needs fewer searching shots, seems more skilled. To soften that, the overall lead is averaged with one that
     * compares the two kinds of shot separately.
     */
    private static double leadInAim(Summary one, Summary other) {
        double likeForLike =
                (Skill.lead(one.searches(), other.searches()) + Skill.lead(one.followUps(), other.followUps()))
                        / Math.sqrt(2);
        return (likeForLike + Skill.lead(one.ratings(), other.ratings())) / 2;
    }

    /** The habit that decided the game, if any. If the rival knew two, it is the one that changed the finds more. */
    public Optional<Finding> habit(GameRecord record, Review review) {
        double ofHiding = review.summary(Side.TWO).luck();
        double ofSearching = -review.summary(Side.ONE).luck();
        return record.rivalKnew().stream()
                .filter(habit -> this == HABIT || this == SKILL_AND_HABIT)
                .max(Comparator.comparingDouble(habit -> habit.isOfSearching() ? ofSearching : ofHiding));
    }
}
