package battleship.habit;

import battleship.game.Keyword;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The ships or shots that a tendency applies to. */
public enum Subject implements Keyword {
    SHIPS,
    SHORTEST_SHIP,
    LONGEST_SHIP,
    FIRST_SHOTS;

    public boolean canHave(Trait trait) {
        return switch (trait) {
            case ON_RIM, NEAR_CORNER, CENTRE, LEFT, RIGHT, TOP, BOTTOM -> true;
            case SAME_COLOUR -> this == FIRST_SHOTS;
            case NEAR_SHIP, FAR_FROM_SHIP, ACROSS_SHIP -> this == SHIPS;
            default -> this != FIRST_SHOTS;
        };
    }

    /** The subjects that include a ship of that length. */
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
