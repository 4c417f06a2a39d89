package battleship.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * One player's shooting over a game. Luck is the hits less the hits expected.
 *
 * @param skill the share of the best available chance that was taken, from 0 to 1; 1 when there was no shot
 * @param costliest up to three shots that cost anything, the worst first
 * @param race the hits so far after each of the player's shots
 * @param exact whether every chance was counted rather than estimated
 */
public record Summary(
        int shots,
        int hits,
        double expectedHits,
        double skill,
        int impossibleShots,
        List<Rating> costliest,
        List<Integer> race,
        boolean exact) {

    private static final int COSTLIEST_SHOTS = 3;

    public Summary {
        costliest = List.copyOf(costliest);
        race = List.copyOf(race);
    }

    static Summary of(List<Rating> ratings) {
        List<Integer> race = new ArrayList<>();
        int hits = 0;
        int impossible = 0;
        double taken = 0;
        double available = 0;
        for (Rating rating : ratings) {
            hits += rating.shot().result().isHit() ? 1 : 0;
            impossible += rating.impossible() ? 1 : 0;
            taken += rating.chance();
            available += rating.bestChance();
            race.add(hits);
        }
        double skill = available > 0 ? taken / available : 1;
        boolean exact = ratings.stream().allMatch(Rating::exact);
        return new Summary(ratings.size(), hits, taken, skill, impossible, costliestOf(ratings), race, exact);
    }

    private static List<Rating> costliestOf(List<Rating> ratings) {
        return ratings.stream()
                .filter(rating -> rating.cost() > 0)
                .sorted(Comparator.comparingDouble(Rating::cost).reversed())
                .limit(COSTLIEST_SHOTS)
                .toList();
    }
}
