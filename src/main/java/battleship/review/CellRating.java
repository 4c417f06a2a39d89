package battleship.review;

import battleship.game.Coordinate;
import java.util.Optional;

/**
 * How good a cell is for one shot, on what the shooter knew. It never tells whether a ship is there.
 *
 * @param mistake present exactly when the grade is {@link Grade#POOR}
 * @param chance of a hit, from 0 to 1
 * @param quality from 0 to 1: the cell's greatest share of the best chance, {@code hard}'s best score or the best probe
 */
public record CellRating(Coordinate cell, Grade grade, Optional<MistakeKind> mistake, double chance, double quality) {
    /** A cell as likely to hit as any is among the best. */
    public enum Grade {
        BEST,
        GOOD,
        POOR
    }

    /** As the choice of a shooter that took the best cell by odds of its own. */
    CellRating trusted() {
        return new CellRating(cell, grade == Grade.BEST ? grade : Grade.GOOD, Optional.empty(), chance, 1);
    }
}
