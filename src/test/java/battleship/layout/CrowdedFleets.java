package battleship.layout;

import battleship.game.Direction;
import battleship.game.Fleet;
import battleship.game.Games;
import battleship.game.Rules;
import battleship.game.Ship;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.Size;
import battleship.game.Spacing;
import battleship.game.Turns;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;

/** Random questions of the hardest kind: sets that fill their ocean, or nearly. */
public final class CrowdedFleets {
    private CrowdedFleets() {}

    /** One to four types in uneven shares, added until the next ship would exceed the area. */
    static Rules rules(RandomGenerator random, int maxSide) {
        Size size = new Size(1 + random.nextInt(maxSide), 1 + random.nextInt(maxSide));
        Spacing spacing = Games.pick(Spacing.values(), random);
        List<ShipType> urn = new ArrayList<>();
        for (int types = 1 + random.nextInt(4); types > 0; types--) {
            urn.addAll(Collections.nCopies(1 << random.nextInt(6), Games.pick(ShipType.values(), random)));
        }
        int margin = spacing == Spacing.APART ? 1 : 0;
        int room = (size.width() + margin) * (size.height() + margin);
        ShipSet ships = ShipSet.of();
        while (true) {
            ShipType type = urn.get(random.nextInt(urn.size()));
            room -= (type.length() + margin) * (1 + margin);
            if (room < 0 && !ships.isEmpty()) {
                return new Rules(size, ships, spacing, Turns.ALTERNATE);
            }
            ships = ships.with(type, ships.count(type) + 1);
        }
    }

    static Rules withoutLongestShip(Rules rules) {
        return rules.with(rules.ships().without(rules.ships().types().get(0)));
    }

    /** Such a set less up to three ships, with some of the rest dropped anywhere legal, as by a careless player. */
    public static Fleet partlyPlaced(RandomGenerator random, int maxSide, int maxPlaced) {
        Rules rules = rules(random, maxSide);
        for (int spared = random.nextInt(4); spared > 0 && rules.ships().total() > 1; spared--) {
            rules = withoutLongestShip(rules);
        }
        Fleet fleet = Fleet.empty(rules);
        for (int placed = 1 + random.nextInt(maxPlaced); placed > 0; placed--) {
            fleet = withNextShip(fleet, random);
        }
        return fleet;
    }

    private static Fleet withNextShip(Fleet fleet, RandomGenerator random) {
        Size size = fleet.rules().size();
        for (int tries = 0; tries < size.area() && !fleet.isComplete(); tries++) {
            Ship ship = Ship.at(
                    fleet.nextType(), size.cellAt(random.nextInt(size.area())), Games.pick(Direction.values(), random));
            if (fleet.refusal(ship).isEmpty()) {
                return fleet.with(ship);
            }
        }
        return fleet;
    }
}
