package battleship.computer;

import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Ocean;
import battleship.game.Rules;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.Shot;
import battleship.game.TargetView;
import java.util.ArrayList;
import java.util.List;

/** The truth on a small ocean, from the rules alone: every legal fleet, with the shots replayed on it. */
public final class AllFleets {
    private final List<Ocean> oceans;

    private AllFleets(List<Ocean> oceans) {
        this.oceans = oceans;
    }

    public static AllFleets of(Rules rules) {
        List<Ocean> oceans = new ArrayList<>();
        complete(Fleet.empty(rules), oceans);
        return new AllFleets(oceans);
    }

    private static void complete(Fleet fleet, List<Ocean> oceans) {
        if (fleet.isComplete()) {
            oceans.add(Ocean.of(fleet));
            return;
        }
        ShipType type = fleet.nextType();
        for (Coordinate cell : fleet.rules().size().cells()) {
            List.of(new Ship(type, cell, false), new Ship(type, cell, true)).stream()
                    .distinct()
                    .filter(ship -> fleet.refusal(ship).isEmpty())
                    .forEach(ship -> complete(fleet.with(ship), oceans));
        }
    }

    public AllFleets after(Shot shot) {
        return after(List.of(shot));
    }

    /** Keeps the fleets that would have answered the same. */
    public AllFleets after(List<Shot> volley) {
        List<Coordinate> cells = volley.stream().map(Shot::cell).toList();
        return new AllFleets(oceans.stream()
                .map(ocean -> ocean.fire(cells))
                .filter(ocean -> ocean.view().shots().containsAll(volley))
                .toList());
    }

    public double chance(Coordinate cell) {
        TargetView view = oceans.get(0).view();
        if (view.mark(cell).isShot()) {
            return 0;
        }
        long hits = oceans.stream()
                .filter(ocean -> ocean.fleet().shipAt(cell).isPresent())
                .count();
        return (double) hits / oceans.size();
    }
}
