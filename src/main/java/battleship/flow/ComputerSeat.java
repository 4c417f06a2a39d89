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
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Plays the computer's moves. Its strategy is handed the target view and nothing else. */
final class ComputerSeat {
    private static final Side SIDE = Side.TWO;

    private ComputerSeat() {}

    /** The match with the computer's fleet placed, if it has one to place. */
    static Match place(Match match) {
        Level level = match.seat(SIDE).player() instanceof Player.Computer computer ? computer.level() : null;
        Game game = match.game();
        if (level == null || game.fleet(SIDE).isComplete()) {
            return match;
        }
        RandomGenerator random = match.record().seed().random(Seed.Purpose.PLACE, SIDE, 0);
        // Player 1's fleet proves that a layout exists, even in a record too crowded for the search to find one.
        Fleet fleet =
                Fit.of(game.rules()) == Fit.FITS ? Strategy.of(level).hide(game.rules(), random) : game.fleet(Side.ONE);
        return match.with(game.withFleet(SIDE, fleet));
    }

    /** The computer's volley, if the turn is its own. */
    static Optional<Move> move(Match match) {
        Level level = match.seat(SIDE).player() instanceof Player.Computer computer ? computer.level() : null;
        Game game = match.game();
        if (level == null || game.isOver() || game.turn() != SIDE) {
            return Optional.empty();
        }
        RandomGenerator random = match.record().seed().random(Seed.Purpose.AIM, SIDE, game.volleyCount());
        List<Coordinate> cells = match.record().aids().contains(Aid.SUPER_INSTINCT)
                ? cheat(game)
                : Strategy.of(level).aim(game.target(SIDE), game.shotsDue(), random);
        return Optional.of(new Move.Fire(SIDE, cells));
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
