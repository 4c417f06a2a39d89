package battleship.habit;

import battleship.game.ShipSet;
import battleship.game.ShipType;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What a tendency is about. */
public enum Subject {
    SHIPS,
    SHORTEST_SHIP,
    LONGEST_SHIP,
    FIRST_SHOTS;

    Set<Trait> traits() {
        return switch (this) {
            case SHIPS -> EnumSet.allOf(Trait.class);
            case SHORTEST_SHIP, LONGEST_SHIP -> EnumSet.range(Trait.ALONG_RIM, Trait.TOUCHING);
            case FIRST_SHOTS ->
                EnumSet.of(
                        Trait.ON_RIM,
                        Trait.NEAR_CORNER,
                        Trait.CENTRE,
                        Trait.LEFT,
                        Trait.RIGHT,
                        Trait.TOP,
                        Trait.BOTTOM);
        };
    }

    /** Those that a ship of that length falls under. */
    static Set<Subject> ofShip(int length, ShipSet ships) {
        List<ShipType> types = ships.types();
        int longest = types.get(0).length();
        int shortest = types.get(types.size() - 1).length();
        if (shortest == longest || (shortest < length && length < longest)) {
            return EnumSet.of(SHIPS);
        }
        return EnumSet.of(SHIPS, length == shortest ? SHORTEST_SHIP : LONGEST_SHIP);
    }
}
