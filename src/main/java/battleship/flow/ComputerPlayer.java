package battleship.flow;

import battleship.computer.Strategy;
import battleship.game.Aid;
import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Game;
import battleship.game.Level;
import battleship.game.Move;
import battleship.game.Player;
import battleship.game.Seed;
import battleship.game.Side;
import battleship.layout.Fit;
import battleship.record.GameRecord;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Plays the computer's moves. Its strategy is handed the target view and nothing else. */
public final class ComputerPlayer {
    private ComputerPlayer() {}

    /** The record with the computer's fleet placed, if it has one to place. */
    static GameRecord place(GameRecord record) {
        Game game = record.game();
        for (Side side : Side.values()) {
            if (record.players().get(side) instanceof Player.Computer computer
                    && !game.fleet(side).isComplete()) {
                RandomGenerator random = record.seed().random(Seed.Purpose.PLACE, side, 0);
                // The human's fleet proves that a layout exists, even in a record too crowded for the search.
                Fleet fleet = Fit.of(game.rules()) == Fit.FITS
                        ? Strategy.of(computer.level()).hide(game.rules(), random)
                        : game.fleet(side.other());
                return record.with(game.withFleet(side, fleet));
            }
        }
        return record;
    }

    /** The record after the computer's volley. The turn must be its own. */
    public static GameRecord fire(GameRecord record) {
        Game game = record.game();
        Side side = game.turn();
        Level level = ((Player.Computer) record.players().get(side)).level();
        RandomGenerator random = record.seed().random(Seed.Purpose.AIM, side, game.volleyCount());
        List<Coordinate> cells = record.aids().contains(Aid.SUPER_INSTINCT)
                ? cheat(game, side)
                : Strategy.of(level).aim(game.target(side), game.shotsDue(), random);
        return record.with(game.play(new Move.Fire(side, cells)));
    }

    /** The super-instinct aid: the cells of the player's ships first, then water if a salvo has shots left. */
    private static List<Coordinate> cheat(Game game, Side side) {
        Stream<Coordinate> ships = game.fleet(side.other()).ships().stream().flatMap(ship -> ship.cells().stream());
        return Stream.concat(ships, game.rules().size().cells().stream())
                .filter(cell -> !game.target(side).mark(cell).isShot())
                .distinct()
                .limit(game.shotsDue())
                .toList();
    }
}
