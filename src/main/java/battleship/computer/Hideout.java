package battleship.computer;

import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Ship;
import battleship.game.TargetView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Makes a fleet harder to find by moving its ships, one at a time, to berths drawn by their appeal. Every legal berth
 * keeps a fair chance, and the leaning is mild, so that a shooter who learns it gains next to nothing.
 */
final class Hideout {
    private static final int SWEEPS = 4;

    /** What remains of a berth's appeal for each cell that its wreck would newly clear for the shooter. */
    private static final double THRIFT = 0.8;

    private final Chart chart;
    private final Draft draft;
    private final double[] heat;

    private Hideout(TargetView unexplored) {
        chart = new Chart(unexplored);
        draft = new Draft(chart);
        Heatmap heatmap = Heatmap.of(unexplored);
        heat = chart.size().cells().stream().mapToDouble(heatmap::chance).toArray();
    }

    static Fleet improve(Fleet fleet, RandomGenerator random) {
        return Fleet.of(fleet.rules(), new Hideout(TargetView.unexplored(fleet.rules())).move(fleet.ships(), random));
    }

    private List<Ship> move(List<Ship> ships, RandomGenerator random) {
        Berth[] berths = ships.stream().map(this::berthOf).toArray(Berth[]::new);
        Arrays.stream(berths).forEach(draft::place);
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (int i = 0; i < berths.length; i++) {
                draft.remove(berths[i]);
                berths[i] = draw(berths[i], random);
                draft.place(berths[i]);
            }
        }
        List<Ship> moved = new ArrayList<>();
        for (int i = 0; i < berths.length; i++) {
            Coordinate origin = chart.size().cellAt(berths[i].firstCell());
            moved.add(new Ship(ships.get(i).type(), origin, berths[i].vertical()));
        }
        return moved;
    }

    private Berth berthOf(Ship ship) {
        int firstCell = chart.size().indexOf(ship.origin());
        return Arrays.stream(chart.berths(ship.length()))
                .filter(berth -> berth.firstCell() == firstCell && berth.vertical() == ship.vertical())
                .findFirst()
                .orElseThrow();
    }

    /** One pass is enough: each free berth takes over with its share of the appeal met so far. */
    private Berth draw(Berth present, RandomGenerator random) {
        Berth drawn = present;
        double total = 0;
        for (Berth berth : chart.berths(present.length())) {
            if (draft.accepts(berth)) {
                double appeal = appeal(berth);
                total += appeal;
                drawn = random.nextDouble() * total < appeal ? berth : drawn;
            }
        }
        return drawn;
    }

    private double appeal(Berth berth) {
        return chart.gap() == 0 ? coolness(berth) : thrift(berth);
    }

    /** This power about levels the heat map. A higher one would make the rim worth searching first. */
    private double coolness(Berth berth) {
        double meanHeat = Math.max(berth.sumOf(heat) / berth.length(), Chances.SLIM);
        return 1 / (meanHeat * Math.sqrt(meanHeat));
    }

    /** One-cell ships are found last, in whatever water the wrecks of the longer ones leave in doubt. */
    private double thrift(Berth berth) {
        return berth.length() > 1 ? Chances.power(THRIFT, draft.unclaimed(berth)) : 1;
    }
}
