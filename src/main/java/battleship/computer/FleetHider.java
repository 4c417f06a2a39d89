package battleship.computer;

import battleship.computer.odds.CandidatePlace;
import battleship.computer.odds.Candidates;
import battleship.computer.odds.PartialLayout;
import battleship.computer.odds.Probability;
import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Place;
import battleship.game.Ship;
import battleship.game.TargetView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;

/**
 * Makes a fleet harder to find by Gibbs sampling: each ship in turn moves to a free place drawn by weight. Every legal
 * place keeps a fair chance, and the bias is mild, so that a shooter who learns it gains next to nothing.
 */
final class FleetHider {
    private static final int SWEEPS = 4;

    /** What remains of a place's weight for each cell that its wreck would newly clear for the shooter. */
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
                .map(CandidatePlace::place)
                .mapToDouble(shelter)
                .toArray();
    }

    /** A place is favoured further by its shelter from this very opponent. */
    public static Fleet improve(Fleet fleet, ToDoubleFunction<Place> shelter, RandomGenerator random) {
        return Fleet.of(
                fleet.rules(),
                new FleetHider(TargetView.unexplored(fleet.rules()), shelter).move(fleet.ships(), random));
    }

    private List<Ship> move(List<Ship> ships, RandomGenerator random) {
        CandidatePlace[] places = ships.stream().map(this::placeOf).toArray(CandidatePlace[]::new);
        Arrays.stream(places).forEach(layout::add);
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (int i = 0; i < places.length; i++) {
                layout.remove(places[i]);
                places[i] = draw(places[i], random);
                layout.add(places[i]);
            }
        }
        List<Ship> moved = new ArrayList<>();
        for (int i = 0; i < places.length; i++) {
            Coordinate origin = candidates.size().cellAt(places[i].firstCell());
            moved.add(new Ship(ships.get(i).type(), origin, places[i].vertical()));
        }
        return moved;
    }

    private CandidatePlace placeOf(Ship ship) {
        int firstCell = candidates.size().indexOf(ship.origin());
        return Arrays.stream(candidates.ofLength(ship.length()))
                .filter(place -> place.firstCell() == firstCell && place.vertical() == ship.vertical())
                .findFirst()
                .orElseThrow();
    }

    /** Weighted reservoir sampling among the free places. */
    private CandidatePlace draw(CandidatePlace present, RandomGenerator random) {
        CandidatePlace drawn = present;
        double total = 0;
        for (CandidatePlace place : candidates.ofLength(present.length())) {
            if (layout.accepts(place)) {
                double weight = weight(place) * shelters[place.id()];
                total += weight;
                drawn = random.nextDouble() * total < weight ? place : drawn;
            }
        }
        return drawn;
    }

    private double weight(CandidatePlace place) {
        return candidates.gap() == 0 ? weightByChance(place) : weightByClearedCells(place);
    }

    /** This power about levels the heat map. A higher one would make the rim worth searching first. */
    private double weightByChance(CandidatePlace place) {
        double meanChance = Math.max(place.sumOf(chances) / place.length(), Probability.EPSILON);
        return 1 / (meanChance * Math.sqrt(meanChance));
    }

    /** One-cell ships are found last, in whatever water the wrecks of the longer ones leave in doubt. */
    private double weightByClearedCells(CandidatePlace place) {
        return place.length() > 1 ? Probability.power(WEIGHT_PER_CLEARED_CELL, layout.unclaimed(place)) : 1;
    }
}
