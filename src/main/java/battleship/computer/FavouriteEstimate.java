package battleship.computer;

import battleship.computer.odds.Candidate;
import battleship.computer.odds.Candidates;
import battleship.computer.odds.Probability;
import battleship.game.Place;
import battleship.habit.Favourite;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** The posterior over the layouts that the opponent may be using again. */
final class FavouriteEstimate {
    private FavouriteEstimate() {}

    /** The odds of each place, with those of the wrecks at 1. */
    private static Map<Place, Double> oddsByPlace(Position position) {
        Map<Place, Double> odds = new HashMap<>();
        position.candidates()
                .all()
                .forEach(candidate ->
                        odds.put(candidate.habitPlace(), position.odds().of(candidate)));
        position.view().wrecks().forEach(wreck -> odds.put(Place.of(wreck), 1.0));
        return odds;
    }

    /** Moves that share of the chances, which are by place id, to the favourites' ships that the evidence gives them. */
    static void apply(List<Favourite> favourites, Position opening, Position now, double[] chances) {
        Map<Place, Double> before = oddsByPlace(opening);
        Map<Place, Double> after = oddsByPlace(now);
        ToDoubleFunction<Place> likelihood = place ->
                after.getOrDefault(place, 0.0) / Math.max(before.getOrDefault(place, 0.0), Probability.EPSILON);
        List<Place> known = now.knownShips();
        Map<Place, Double> claims = new HashMap<>();
        double total = 1;
        for (Favourite layout : favourites) {
            double weight = layout.prior() * layout.likelihood(likelihood);
            // The odds of its places fall only a little for a hit that none of them covers.
            if (!known.stream().allMatch(hit -> layout.ships().stream().anyMatch(ship -> ship.kingMovesTo(hit) == 0))) {
                weight *= 1 - Probability.power(layout.kept(), layout.ships().size());
            }
            total += weight - layout.prior();
            for (Place ship : layout.ships()) {
                double kept = layout.kept() * likelihood.applyAsDouble(ship);
                claims.merge(ship, weight * kept / (kept + 1 - layout.kept()), Double::sum);
            }
        }
        double[] claimed = new double[chances.length];
        for (Candidate candidate : now.candidates().all()) {
            claimed[candidate.id()] = claims.getOrDefault(candidate.habitPlace(), 0.0) / total;
        }
        giveWay(now.candidates(), claimed, chances);
    }

    /** A place keeps its chance as far as its cells and a ship of its length are still to be had. */
    private static void giveWay(Candidates candidates, double[] claimed, double[] chances) {
        double[] byCell = new double[candidates.size().area()];
        double[] byLength = new double[Candidates.LENGTHS];
        for (Candidate candidate : candidates.all()) {
            candidate.addTo(byCell, claimed[candidate.id()]);
            byLength[candidate.length()] += claimed[candidate.id()] / candidates.afloat(candidate.length());
        }
        for (Candidate candidate : candidates.all()) {
            double taken = byLength[candidate.length()];
            for (int i = 0; i < candidate.length(); i++) {
                taken = Math.max(taken, byCell[candidate.cell(i)]);
            }
            chances[candidate.id()] =
                    claimed[candidate.id()] + chances[candidate.id()] * Math.max(1 - taken, Probability.EPSILON);
        }
    }
}
