package battleship.review;

import java.util.Optional;

/**
 * How good a cell is for one shot, on what the shooter knew. It never tells whether a ship is there.
 *
 * @param mistake present exactly when the grade is {@link Grade#POOR}
 * @param chance of a hit, from 0 to 1
 * @param quality from 0 to 1: the cell's share of the best chance or, if that is more, of {@code hard}'s best score
 */
public record CellRating(Grade grade, Optional<MistakeKind> mistake, double chance, double quality) {
    /** The first three grade a legal shot; the others say why the cell cannot be one. */
    public enum Grade {
        /** As likely to hit as any. */
        BEST,
        GOOD,
        POOR,
        ALREADY_FIRED_AT,
        /** Another shot of the same salvo goes there. */
        ALREADY_IN_SALVO,
        OUTSIDE_OCEAN
    }

    static CellRating illegal(Grade reason) {
        return new CellRating(reason, Optional.empty(), 0, 0);
    }
}
