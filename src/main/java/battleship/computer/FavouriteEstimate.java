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

/** Shifts the chances towards the earlier layouts that the opponent may be using again. */
final class FavouriteEstimate {
    private FavouriteEstimate() {}

    /** The odds of each place. A wreck's place is certain. */
    private static Map<Place, Double> oddsByPlace(Position position) {
        Map<Place, Double> odds = new HashMap<>();
        position.candidates()
                .all()
                .forEach(
                        candidate -> odds.put(candidate.place(), position.odds().of(candidate)));
        position.view().wrecks().forEach(wreck -> odds.put(Place.of(wreck), 1.0));
        return odds;
    }

    /** Updates the chances in place. Each favourite layout is weighted by how well it explains the shots so far. */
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
            // A hit outside the layout proves that a ship has moved. The likelihood above barely shows that, so the
            // weight is lowered here.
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
            claimed[candidate.id()] = claims.getOrDefault(candidate.place(), 0.0) / total;
        }
        giveWay(now.candidates(), claimed, chances);
    }

    /**
     * Mixes the chances that the favourite layouts claim into the ordinary ones. A candidate's ordinary chance shrinks
     * when the favourites claim its cells, or the ships of its length.
     */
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
