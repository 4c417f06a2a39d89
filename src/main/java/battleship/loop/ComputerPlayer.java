package battleship.loop;

import battleship.computer.Strategy;
import battleship.game.Aid;
import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Game;
import battleship.game.Move;
import battleship.game.Player;
import battleship.game.Seed;
import battleship.game.Side;
import battleship.habit.Habits;
import battleship.layout.Fit;
import battleship.record.GameRecord;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Makes the computer's next move. Its strategy gets only the rules, the results of its own shots and the habits learned
 * from finished games, so it cannot see the player's ships.
 */
record ComputerPlayer(GameRecord record, Habits opponent) {
    private static final Side SIDE = Side.TWO;

    private Strategy strategy() {
        return Strategy.of(((Player.Computer) record.players().get(SIDE)).level(), opponent);
    }

    GameRecord hide() {
        Game game = record.game();
        // A hand-written record can be too crowded for the search. The computer then copies the human's layout.
        Fleet fleet = Fit.of(game.rules()) == Fit.FITS
                ? strategy().hide(game.rules(), record.seed().random(Seed.Purpose.PLACE, SIDE, 0))
                : game.fleet(SIDE.other());
        return record.with(game.withFleet(SIDE, fleet));
    }

    GameRecord fire() {
        Game game = record.game();
        RandomGenerator random = record.seed().random(Seed.Purpose.AIM, SIDE, game.volleyCount());
        List<Coordinate> cells = record.aids().contains(Aid.SUPER_INSTINCT)
                ? cheat(game)
                : strategy().aim(game.target(SIDE), game.shotsDue(), random);
        return record.with(game.play(new Move.Fire(SIDE, cells)));
    }

    /** The super-instinct aid: the cells of the player's ships first, then water if a salvo has shots left. */
    private static List<Coordinate> cheat(Game game) {
        Stream<Coordinate> ships = game.fleet(SIDE.other()).ships().stream().flatMap(ship -> ship.cells().stream());
        return Stream.concat(ships, game.rules().size().cells().stream())
                .filter(cell -> !game.target(SIDE).mark(cell).isShot())
                .distinct()
                .limit(game.shotsDue())
                .toList();
    }
}
