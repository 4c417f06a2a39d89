package battleship.computer;

import battleship.computer.odds.Candidate;
import battleship.computer.odds.Candidates;
import battleship.computer.odds.PartialLayout;
import battleship.computer.odds.Probability;
import battleship.game.Fleet;
import battleship.game.Place;
import battleship.game.Ship;
import battleship.game.TargetView;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Makes a fleet harder to find. Each ship in turn moves to a free place, drawn by weight (Gibbs sampling). Every legal
 * place keeps a fair chance, so that a shooter who learns the bias gains next to nothing. Each cell
 * holds a ship in 12% to 19% of these classic fleets, against 8% to 22% of uniformly drawn ones.
 */
final class FleetHider {
    private static final int SWEEPS = 4;

    /** A place's weight is multiplied by this for each cell that its wreck would newly show to be water. */
    private static final double WEIGHT_PER_CLEARED_CELL = 0.8;

    private final Candidates candidates;
    private final PartialLayout layout;
    private final double[] chances;
    private final double[] shelters;

    private FleetHider(TargetView unexplored, ToDoubleFunction<Place> shelter) {
        candidates = new Candidates(unexplored);
        layout = new PartialLayout(candidates);
        Heatmap heatmap = Heatmap.of(unexplored);
        chances =
                candidates.size().cells().stream().mapToDouble(heatmap::chance).toArray();
        shelters = candidates.all().stream()
                .map(Candidate::place)
                .mapToDouble(shelter)
                .toArray();
    }

    /** Moves the fleet's ships. {@code shelter} weighs each place by how late this opponent tends to search it. */
    static Fleet improve(Fleet fleet, ToDoubleFunction<Place> shelter, RandomGenerator random) {
        FleetHider hider = new FleetHider(TargetView.unexplored(fleet.rules()), shelter);
        return Fleet.of(fleet.rules(), hider.move(fleet.ships(), random));
    }

    private List<Ship> move(List<Ship> ships, RandomGenerator random) {
        Candidate[] chosen = ships.stream().map(this::candidateOf).toArray(Candidate[]::new);
        Arrays.stream(chosen).forEach(layout::add);
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (int i = 0; i < chosen.length; i++) {
                layout.remove(chosen[i]);
                chosen[i] = draw(chosen[i], random);
                layout.add(chosen[i]);
            }
        }
        return IntStream.range(0, chosen.length)
                .mapToObj(i -> chosen[i].place().toShip(ships.get(i).type()))
                .toList();
    }

    private Candidate candidateOf(Ship ship) {
        return Arrays.stream(candidates.ofLength(ship.length()))
                .filter(candidate -> candidate.place().equals(Place.of(ship)))
                .findFirst()
                .orElseThrow();
    }

    /** Draws one of the free places, each with a chance in proportion to its weight. */
    private Candidate draw(Candidate present, RandomGenerator random) {
        Candidate drawn = present;
        double total = 0;
        for (Candidate candidate : candidates.ofLength(present.length())) {
            if (layout.accepts(candidate)) {
                double weight = weight(candidate) * shelters[candidate.id()];
                total += weight;
                drawn = random.nextDouble() * total < weight ? candidate : drawn;
            }
        }
        return drawn;
    }

    private double weight(Candidate candidate) {
        return candidates.gap() == 0 ? weightByChance(candidate) : weightByClearedCells(candidate);
    }

    /**
     * Favours the cells where a ship is least expected. With the power 1.5, ships end up about equally often on every
     * cell. A higher power would put them on the rim so often that a shooter could count on it.
     */
    private double weightByChance(Candidate candidate) {
        double meanChance = Math.max(candidate.sumOf(chances) / candidate.length(), Probability.EPSILON);
        return 1 / (meanChance * Math.sqrt(meanChance));
    }

    /**
     * A wreck shows the water around it, which narrows the search for the one-cell ships. So a longer ship prefers a
     * place where it would show little new water.
     */
    private double weightByClearedCells(Candidate candidate) {
        return candidate.length() > 1 ? Probability.power(WEIGHT_PER_CLEARED_CELL, layout.unclaimed(candidate)) : 1;
    }
}
