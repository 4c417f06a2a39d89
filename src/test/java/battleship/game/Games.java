package battleship.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Short ways for tests to write cells, fleets and games. */
public final class Games {
    private Games() {}

    public static Coordinate cell(String name) {
        return new Coordinate(name.charAt(0) - 'a', Integer.parseInt(name.substring(1)) - 1);
    }

    /** Cells parted by spaces. */
    public static List<Coordinate> cells(String names) {
        return Arrays.stream(names.split(" ")).map(Games::cell).toList();
    }

    public static Rules rules(int width, int height, ShipType... ships) {
        return new Rules(new Size(width, height), ShipSet.of(ships), Spacing.TOUCH, Turns.ALTERNATE);
    }

    /** Ships in placing order, such as {@code "a1 right, c5 down"}. */
    public static Fleet fleet(Rules rules, String places) {
        Fleet fleet = Fleet.empty(rules);
        for (String place : places.split(", ")) {
            String[] words = place.split(" ");
            Direction direction = Keyword.find(Direction.values(), words[1]).orElseThrow();
            fleet = fleet.with(Ship.at(fleet.nextType(), cell(words[0]), direction));
        }
        return fleet;
    }

    /** A battle in which player 1 is about to fire. */
    public static Game battle(Rules rules, String placesOfOne, String placesOfTwo) {
        return Game.start(rules, Side.ONE)
                .withFleet(Side.ONE, fleet(rules, placesOfOne))
                .withFleet(Side.TWO, fleet(rules, placesOfTwo));
    }

    /** Plays each volley for whoever has the turn. */
    public static Game fire(Game game, String... volleys) {
        Game next = game;
        for (String volley : volleys) {
            next = next.play(new Move.Fire(next.turn(), cells(volley)));
        }
        return next;
    }

    /** Any rules, with an ocean of at most that side and a fleet that surely fits. */
    public static Rules randomRules(RandomGenerator random, int maxSide) {
        Size size = new Size(1 + random.nextInt(maxSide), 1 + random.nextInt(maxSide));
        Rules rules = new Rules(size, ShipSet.of(), pick(Spacing.values(), random), pick(Turns.values(), random));
        rules = rules.with(
                ShipSet.of(scatter(rules, random).stream().map(Ship::type).toArray(ShipType[]::new)));
        return withRandomHouseRules(
                rules, new SplittableRandom(31L * size.area() + rules.ships().cells()));
    }

    /** Each house rule stays off more often than not. Only a salvo is given a fixed size. */
    public static Rules withRandomHouseRules(Rules rules, RandomGenerator random) {
        Rules changed = rules;
        for (Rule<?> rule : Rule.all()) {
            Rule.Value value = rule.values().get(random.nextInt(rule.values().size()));
            if (rule.isHouseRule() && rules.values().containsAll(value.implies()) && random.nextBoolean()) {
                changed = changed.with(value);
            }
        }
        return changed;
    }

    private static List<Ship> scatter(Rules rules, RandomGenerator random) {
        ShipSet plenty = ShipSet.of();
        for (ShipType type : ShipType.values()) {
            plenty = plenty.with(type, ShipSet.MAX_COUNT);
        }
        Fleet fleet = Fleet.empty(rules.with(plenty));
        int tries = 1 + random.nextInt(rules.size().area());
        for (int i = 0; i < tries || fleet.size() == 0; i++) {
            Coordinate start = rules.size().cellAt(random.nextInt(rules.size().area()));
            Ship ship = Ship.at(pick(ShipType.values(), random), start, pick(Direction.values(), random));
            if (fleet.refusal(ship).isEmpty()) {
                fleet = fleet.with(ship);
            }
        }
        return fleet.ships();
    }

    /** A legal volley for whoever has the turn. */
    public static Move.Fire randomVolley(Game game, RandomGenerator random) {
        TargetView target = game.target(game.turn());
        List<Coordinate> open = new ArrayList<>(game.rules().size().cells());
        open.removeIf(cell -> target.mark(cell).isShot());
        List<Coordinate> volley = new ArrayList<>();
        while (volley.size() < game.shotsDue()) {
            volley.add(open.remove(random.nextInt(open.size())));
        }
        return new Move.Fire(game.turn(), volley);
    }

    public static <T> T pick(T[] values, RandomGenerator random) {
        return values[random.nextInt(values.length)];
    }
}
