package battleship.layout;

import battleship.game.Fleet;
import battleship.game.Ship;
import battleship.game.ShipType;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Tries every place for every ship. It knows only the game's own rules, so it shares no mistake with the packer. */
public final class AllLayouts {
    private AllLayouts() {}

    public static boolean fits(Fleet partial) {
        return anyLayout(partial, 0, fleet -> true);
    }

    /** Each layout once, however its ships of one type are numbered. */
    static List<Fleet> layouts(Fleet partial) {
        Stream.Builder<Fleet> layouts = Stream.builder();
        anyLayout(partial, 0, fleet -> {
            layouts.add(fleet);
            return false;
        });
        return layouts.build().toList();
    }

    private static boolean anyLayout(Fleet fleet, int firstPlace, Predicate<Fleet> wanted) {
        if (fleet.isComplete()) {
            return wanted.test(fleet);
        }
        ShipType type = fleet.nextType();
        boolean twinFollows = fleet.unplaced().count(type) > 1;
        int ways = type.length() == 1 ? 1 : 2;
        for (int place = firstPlace; place < ways * fleet.rules().size().area(); place++) {
            Ship ship = new Ship(type, fleet.rules().size().cellAt(place / ways), place % ways == 1);
            if (fleet.refusal(ship).isEmpty() && anyLayout(fleet.with(ship), twinFollows ? place + 1 : 0, wanted)) {
                return true;
            }
        }
        return false;
    }
}
