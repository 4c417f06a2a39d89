package battleship.review;

import static battleship.game.ShipType.CRUISER;
import static battleship.game.ShipType.DESTROYER;
import static battleship.game.ShipType.TORPEDO_BOAT;

import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Game;
import battleship.game.Games;
import battleship.game.Refusal;
import battleship.game.Rules;
import battleship.game.Ship;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.game.Size;
import battleship.game.Spacing;
import battleship.game.Turns;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A game from a drawing of the ocean at which player 1 is about to fire. {@code .} is water and {@code o} a miss;
 * {@code c}, {@code d} and {@code t} are a cruiser, a destroyer and a torpedo boat, in capitals where they are hit.
 */
final class DrawnGame {
    private static final Map<Character, ShipType> TYPES = Map.of('c', CRUISER, 'd', DESTROYER, 't', TORPEDO_BOAT);

    private final Game game;

    private DrawnGame(Game game) {
        this.game = game;
    }

    static DrawnGame of(Spacing spacing, String drawing) {
        List<String> rows = drawing.replace(" ", "").lines().toList();
        Size size = new Size(rows.get(0).length(), rows.size());
        Map<ShipType, List<Coordinate>> cellsByType = new EnumMap<>(ShipType.class);
        List<Coordinate> shots = new ArrayList<>();
        for (Coordinate cell : size.cells()) {
            char symbol = rows.get(cell.row()).charAt(cell.column());
            ShipType type = TYPES.get(Character.toLowerCase(symbol));
            if (type != null) {
                cellsByType.computeIfAbsent(type, first -> new ArrayList<>()).add(cell);
            }
            if (symbol == 'o' || Character.isUpperCase(symbol)) {
                shots.add(cell);
            }
        }
        List<Ship> ships = new ArrayList<>();
        cellsByType.forEach((type, cells) -> ships.add(new Ship(
                type, cells.get(0), cells.get(0).column() == cells.get(1).column())));
        ShipSet set = ShipSet.of(cellsByType.keySet().toArray(ShipType[]::new));
        Fleet fleet = Fleet.of(new Rules(size, set, spacing, Turns.ALTERNATE), ships);
        Game game =
                Game.start(fleet.rules(), Side.ONE).withFleet(Side.ONE, fleet).withFleet(Side.TWO, fleet);
        for (Coordinate cell : shots) {
            // Player 2 copies player 1, and so cannot win first.
            game = Games.fire(game, cell.toString(), cell.toString());
        }
        return new DrawnGame(game);
    }

    ShotReview ratingOf(String cell) {
        return reviewAfter(cell).ratings(game.volleyCount()).get(0);
    }

    /** The rating of a cell that the player tries in the review of a shot. */
    CellRating insteadOf(String fired, String tried) {
        return reviewAfter(fired).judgeInstead(ratingOf(fired), Games.cell(tried));
    }

    Optional<Refusal> refusalInsteadOf(String fired, String tried) {
        return reviewAfter(fired).refusalInstead(ratingOf(fired), Games.cell(tried));
    }

    private Review reviewAfter(String cell) {
        return SelfPlay.review(Games.fire(game, cell));
    }
}
