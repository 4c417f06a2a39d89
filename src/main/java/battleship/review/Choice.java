package battleship.review;

import java.util.Map;
import java.util.Set;

/**
 * The choice of a cell, beside a choice at random in the same position.
 *
 * @param finishing whether there was a hit or a contact to follow up; otherwise the shot was a search
 * @param randomQuality the mean quality of all the cells that could have been fired at
 * @param kinds every kind that is true of the cell; none if it is as good as any
 * @param randomKinds for a search that has kinds, the share of a random shot's loss that each kind is true of
 */
public record Choice(
        boolean finishing, double randomQuality, Set<MistakeKind> kinds, Map<MistakeKind, Double> randomKinds) {}
