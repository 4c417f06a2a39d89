package battleship.review;

import battleship.game.Coordinate;
import java.util.Optional;

/**
 * How good a cell is for one shot, judged on what the shooter knew. It never tells whether a ship is there.
 *
 * @param fault what is wrong with the cell; present exactly when the grade is weak or poor
 * @param chance of a hit, from 0 to 1
 * @param quality from 0 to 1, where 1 is as good as the best cell
 */
public record CellRating(Coordinate cell, Grade grade, Optional<MistakeKind> fault, double chance, double quality) {
    public enum Grade {
        BEST,
        GOOD,
        WEAK,
        POOR,
        /** The shot is the computer's, or the sonar reaches so far that any searching shot is as good as another. */
        UNGRADED
    }

    /** Whether no other cell would have been better. */
    public boolean isSolution() {
        return grade == Grade.BEST || grade == Grade.UNGRADED;
    }
}
