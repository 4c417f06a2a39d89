package battleship.game;

import static battleship.game.Games.pick;
import static battleship.game.Games.randomRules;
import static battleship.game.Games.randomVolley;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Whole games under random rules, for properties. */
public final class RandomGames {
    private RandomGames() {}

    /** Every state of one game, from empty oceans to a winner. One game in five ends by a resignation. */
    public static List<Game> history(RandomGenerator random, int maxSide) {
        Rules open = randomRules(random, maxSide);
        List<Ship> ships = scatter(open, random);
        Rules rules = open.with(ShipSet.of(ships.stream().map(Ship::type).toArray(ShipType[]::new)));

        Game game = Game.start(rules, pick(Side.values(), random));
        List<Game> history = new ArrayList<>(List.of(game));
        for (Side side : Side.values()) {
            for (Ship ship : ships) {
                game = game.play(new Move.Place(side, side == Side.ONE ? ship : halfTurned(ship, rules.size())));
                history.add(game);
            }
        }
        int patience = random.nextInt(5) == 0 ? random.nextInt(rules.size().area()) : Integer.MAX_VALUE;
        while (!game.isOver()) {
            boolean resigns = game.volleyCount() == patience;
            game = game.play(resigns ? new Move.Resign(pick(Side.values(), random)) : randomVolley(game, random));
            history.add(game);
        }
        return history;
    }

    /** Those of the set's ships that land legally at a few throws: always one at least, and not in placing order. */
    private static List<Ship> scatter(Rules rules, RandomGenerator random) {
        ShipType[] types = rules.ships().ships().toArray(ShipType[]::new);
        Fleet fleet = Fleet.empty(rules);
        for (int i = 0; i < 4 * types.length || fleet.size() == 0; i++) {
            Coordinate start = rules.size().cellAt(random.nextInt(rules.size().area()));
            Ship ship = Ship.at(pick(types, random), start, pick(Direction.values(), random));
            if (fleet.refusal(ship).isEmpty()) {
                fleet = fleet.with(ship);
            }
        }
        return fleet.ships();
    }

    private static Ship halfTurned(Ship ship, Size size) {
        return new Ship(ship.type(), size.cellAt(size.area() - 1 - size.indexOf(ship.end())), ship.vertical());
    }
}
