package battleship.review;

import java.util.Map;
import java.util.Set;

/**
 * The choice of a cell, beside a choice at random in the same position.
 *
 * @param finishing whether there was a hit or a contact to follow up; otherwise the shot was a search
 * @param randomQuality the mean quality of all the cells that could have been fired at
 * @param qualityInDoubt the same without the cells that the board shows as water
 * @param kinds every kind that is true of the cell; none if it is as good as any
 * @param randomKinds for a search that has kinds, each kind's share of what a random cell in doubt loses
 */
public record Choice(
        boolean finishing,
        double randomQuality,
        double qualityInDoubt,
        Set<MistakeKind> kinds,
        Map<MistakeKind, Double> randomKinds) {}
