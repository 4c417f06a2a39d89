package battleship.habit;

import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.PastGame;
import battleship.game.Rules;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.Size;
import battleship.layout.RandomFleets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Model players, each with a habit that a friend would notice. The rival was not tuned on those from {@code DISC} on. */
public enum Hider {
    NO_HABIT,
    RIM,
    SAME_FLEET,
    TURNED_FLEET,
    LEFT_HALF,
    UPRIGHT,
    CENTRE,
    CORNERS,
    NEVER_TOUCHING,
    CLUSTER,
    THREE_LAYOUTS,
    MOVES_TWO_SHIPS,
    MOSTLY_RIM,
    SECOND_RING,
    BOTTOM_AND_FLAT,
    SMALLEST_IN_CORNER,
    SAME_CARRIER,
    PARALLEL,
    ALL_TOUCHING,
    DIAGONAL_BAND,
    EVEN_LINES,
    SIDE_COLUMNS,
    TOP_LEFT_TRIANGLE,
    CROSS,
    OTHER_HALF_EACH_GAME,
    LONG_SHIPS_ON_RIM,
    SIX_COLUMNS,
    BLOCK,
    DISC,
    L_SHAPE,
    T_SHAPE,
    OPPOSITE_QUARTERS,
    MIDDLE_ROWS,
    DIAMOND,
    TWO_STRIPES,
    AROUND_A_HOLE,
    MOSTLY_BLOCK;

    /** Such a player's games, with no shot fired. */
    public List<PastGame> games(int count, Rules rules, RandomGenerator random) {
        return Stream.generate(player(rules, random))
                .limit(count)
                .map(fleet -> new PastGame(fleet, List.of()))
                .toList();
    }

    /** One such player, who gives a fleet for each game. */
    public Supplier<Fleet> player(Rules rules, RandomGenerator random) {
        List<Fleet> favourites = Stream.generate(() -> RandomFleets.random(rules, random))
                .limit(3)
                .toList();
        List<Ship> favourite = favourites.get(0).ships();
        Size size = rules.size();
        AtomicInteger played = new AtomicInteger();
        return () -> switch (this) {
            case NO_HABIT -> RandomFleets.random(rules, random);
            case SAME_FLEET -> favourites.get(0);
            case THREE_LAYOUTS -> favourites.get(random.nextInt(favourites.size()));
            case TURNED_FLEET -> turned(favourites.get(0), random);
            case MOVES_TWO_SHIPS -> {
                List<Ship> kept = new ArrayList<>(favourite);
                kept.remove(random.nextInt(kept.size()));
                kept.remove(random.nextInt(kept.size()));
                yield complete(Fleet.of(rules, kept), ship -> true, random);
            }
            case SAME_CARRIER -> complete(Fleet.of(rules, favourite.subList(0, 1)), ship -> true, random);
            case PARALLEL -> {
                boolean vertical = random.nextBoolean();
                yield complete(Fleet.empty(rules), ship -> ship.vertical() == vertical, random);
            }
            case OTHER_HALF_EACH_GAME -> {
                boolean left = played.getAndIncrement() % 2 == 0;
                yield complete(
                        Fleet.empty(rules),
                        ship -> left
                                ? LEFT_HALF.likes(ship, size, random)
                                : ship.origin().column() >= size.width() / 2,
                        random);
            }
            case CLUSTER -> {
                Coordinate corner = new Coordinate(random.nextInt(size.width() - 5), random.nextInt(size.height() - 5));
                yield complete(
                        Fleet.empty(rules),
                        ship -> ship.cells().stream()
                                .allMatch(cell -> cell.column() >= corner.column()
                                        && cell.row() >= corner.row()
                                        && cell.kingMovesTo(corner) < 6),
                        random);
            }
            case NEVER_TOUCHING, ALL_TOUCHING ->
                Stream.generate(() -> complete(Fleet.empty(rules), ship -> true, random))
                        .filter(fleet -> fleet.ships().stream()
                                .allMatch(ship -> touchesAnother(ship, fleet) == (this == ALL_TOUCHING)))
                        .findFirst()
                        .orElseThrow();
            default -> complete(Fleet.empty(rules), ship -> likes(ship, size, random), random);
        };
    }

    private boolean likes(Ship ship, Size size, RandomGenerator random) {
        List<Coordinate> cells = ship.cells();
        Predicate<Coordinate> isCorner =
                cell -> cell.column() % (size.width() - 1) == 0 && cell.row() % (size.height() - 1) == 0;
        return switch (this) {
            case RIM -> cells.stream().allMatch(cell -> fromRim(cell, size) == 0);
            case MOSTLY_RIM -> RIM.likes(ship, size, random) || random.nextInt(10) == 0;
            case SECOND_RING -> cells.stream().allMatch(cell -> fromRim(cell, size) == 1);
            case CENTRE -> cells.stream().allMatch(cell -> fromRim(cell, size) >= 2);
            case LEFT_HALF -> ship.end().column() < size.width() / 2;
            case UPRIGHT -> ship.vertical();
            case BOTTOM_AND_FLAT -> !ship.vertical() && ship.origin().row() >= 0.6 * size.height();
            case CORNERS -> ship.type() == ShipType.SUBMARINE || cells.stream().anyMatch(isCorner);
            case SMALLEST_IN_CORNER ->
                ship.type() != ShipType.TORPEDO_BOAT || cells.stream().anyMatch(isCorner);
            case EVEN_LINES -> !ship.vertical() && ship.origin().row() % 2 == 1;
            case LONG_SHIPS_ON_RIM -> RIM.likes(ship, size, random) == ship.length() > 3;
            case MOSTLY_BLOCK -> BLOCK.likes(ship, size, random) || random.nextInt(10) == 0;
            default -> cells.stream().allMatch(cell -> isInArea(cell.column(), cell.row()));
        };
    }

    /** These areas are drawn for a 10x10 ocean. */
    private boolean isInArea(int x, int y) {
        return switch (this) {
            case DIAGONAL_BAND -> Math.abs(x - y) <= 2;
            case SIDE_COLUMNS -> x < 2 || x >= 8;
            case TOP_LEFT_TRIANGLE -> x + y < 10;
            case CROSS -> x / 2 == 2 || y / 2 == 2;
            case SIX_COLUMNS -> x < 6;
            case BLOCK -> x >= 3 && y >= 4;
            case DISC -> Math.hypot(x - 6, y - 3) < 4;
            case L_SHAPE -> x < 3 || y >= 7;
            case T_SHAPE -> y < 3 || (x >= 4 && x < 7);
            case OPPOSITE_QUARTERS -> (x < 5) == (y < 5);
            case MIDDLE_ROWS -> y >= 3 && y < 7;
            case DIAMOND -> Math.abs(x - 4.5) + Math.abs(y - 4.5) <= 5;
            case TWO_STRIPES -> x == 1 || x == 2 || x == 6 || x == 7;
            case AROUND_A_HOLE -> Math.hypot(x - 3, y - 6) > 3.2;
            default -> true;
        };
    }

    private static int fromRim(Coordinate cell, Size size) {
        return Math.min(
                Math.min(cell.column(), size.width() - 1 - cell.column()),
                Math.min(cell.row(), size.height() - 1 - cell.row()));
    }

    private static boolean touchesAnother(Ship ship, Fleet fleet) {
        return ship.surroundings(fleet.rules().size()).stream()
                .anyMatch(cell -> fleet.shipAt(cell).isPresent());
    }

    /** Uniform among the fleets whose new ships are all liked. */
    private static Fleet complete(Fleet start, Predicate<Ship> liked, RandomGenerator random) {
        Size size = start.rules().size();
        Fleet fleet = start;
        while (!fleet.isComplete()) {
            Ship ship = new Ship(fleet.nextType(), size.cellAt(random.nextInt(size.area())), random.nextBoolean());
            if (size.contains(ship.end()) && liked.test(ship)) {
                // Trying only this ship again would favour some fleets.
                fleet = fleet.refusal(ship).isEmpty() ? fleet.with(ship) : start;
            }
        }
        return fleet;
    }

    /** By quarter turns and a mirror, on a square ocean. */
    private static Fleet turned(Fleet fleet, RandomGenerator random) {
        int last = fleet.rules().size().width() - 1;
        Stream<Ship> ships = fleet.ships().stream();
        for (int turns = random.nextInt(4); turns > 0; turns--) {
            ships = ships.map(ship -> new Ship(
                    ship.type(),
                    new Coordinate(last - ship.end().row(), ship.origin().column()),
                    !ship.vertical()));
        }
        if (random.nextBoolean()) {
            ships = ships.map(ship -> new Ship(
                    ship.type(),
                    new Coordinate(last - ship.end().column(), ship.origin().row()),
                    ship.vertical()));
        }
        return Fleet.of(fleet.rules(), ships.toList());
    }
}
