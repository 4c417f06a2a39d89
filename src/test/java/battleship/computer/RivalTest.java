package battleship.computer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Game;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.Move;
import battleship.game.PastGame;
import battleship.game.Place;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.Shot;
import battleship.game.ShotResult;
import battleship.game.Side;
import battleship.game.Size;
import battleship.habit.Habit;
import battleship.habit.Habits;
import battleship.habit.Hider;
import battleship.layout.RandomFleets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RivalTest {
    private static final Rules CLASSIC = Preset.CLASSIC.rules();
    private static final int GAMES = 12;

    private final RandomGenerator random = new SplittableRandom(21);

    private static Strategy rival(List<PastGame> games) {
        return Strategy.of(Level.RIVAL, new Habits(games));
    }

    private double meanShots(Strategy shooter, List<PastGame> games) {
        return Shooting.sink(shooter, games.stream().map(PastGame::fleet).toList(), new SplittableRandom(1))
                .mean();
    }

    @ParameterizedTest
    @CsvSource({"RIM, 26", "SAME_FLEET, 17", "TURNED_FLEET, 20", "LEFT_HALF, 32", "SECOND_RING, 24", "EVEN_LINES, 30"})
    void sinksAKnownPlayerQuickly(Hider hider, double most) {
        List<PastGame> games = hider.games(8 + GAMES, CLASSIC, random);

        assertThat(meanShots(rival(games.subList(0, 8)), games.subList(8, games.size())))
                .isLessThanOrEqualTo(most);
    }

    @ParameterizedTest
    @EnumSource(names = {"SIX_COLUMNS", "TOP_LEFT_TRIANGLE"})
    void expectsNearlyEveryShipInsideAnAreaThatNoTraitNames(Hider hider) {
        Habits known = new Habits(hider.games(12, CLASSIC, random));
        Set<Coordinate> area = hider.games(300, CLASSIC, random).stream()
                .flatMap(game -> game.fleet().ships().stream())
                .flatMap(ship -> ship.cells().stream())
                .collect(Collectors.toSet());
        ToDoubleFunction<Place> weight =
                known.placing().get(0).weights(3, CLASSIC.ships(), known.surroundings(CLASSIC.size()));
        Map<Boolean, DoubleSummaryStatistics> inside = Place.all(3, CLASSIC.size()).stream()
                .collect(Collectors.partitioningBy(
                        place -> area.containsAll(place.cells()), Collectors.summarizingDouble(weight)));

        assertThat(inside.get(false).getSum())
                .isLessThan(0.05 * inside.get(true).getSum());
    }

    @Test
    void aHabitCarriesOverToAnotherOceanAndFleet() {
        Rules other = Games.rules(16, 12, ShipType.CRUISER, ShipType.CRUISER, ShipType.DESTROYER);
        List<PastGame> games = Hider.LEFT_HALF.games(GAMES, other, random);

        assertThat(meanShots(rival(Hider.LEFT_HALF.games(6, CLASSIC, random)), games))
                .isLessThan(0.7 * meanShots(Strategy.of(Level.HARD), games));
    }

    @ParameterizedTest
    @EnumSource(names = {"RIM", "SAME_FLEET"})
    void givesAHabitUpWithinTheGameThatBreaksIt(Hider hider) {
        List<PastGame> games = Hider.NO_HABIT.games(20, CLASSIC, random);

        assertThat(meanShots(rival(hider.games(8, CLASSIC, random)), games))
                .isLessThan(meanShots(Strategy.of(Level.HARD), games) + 6);
    }

    @Test
    void hardLearnsNothing() {
        List<PastGame> games = Hider.SAME_FLEET.games(3, CLASSIC, random);

        assertThat(meanShots(Strategy.of(Level.HARD, new Habits(games)), games))
                .isEqualTo(meanShots(Strategy.of(Level.HARD), games));
    }

    @Test
    void hidesWhereThePlayerLooksLast() {
        Fleet fleet = RandomFleets.random(CLASSIC, random);
        List<Shot> fromTheTop = CLASSIC.size().cells().subList(0, 70).stream()
                .map(cell -> new Shot(cell, new ShotResult.Miss()))
                .toList();
        Strategy rival = rival(Collections.nCopies(6, new PastGame(fleet, fromTheTop)));

        for (Rules rules : List.of(CLASSIC, CLASSIC.with(new Size(14, 20)))) {
            List<Ship> ships = Stream.generate(() -> rival.hide(rules, random))
                    .limit(10)
                    .flatMap(hidden -> hidden.ships().stream())
                    .toList();
            assertThat(ships)
                    .filteredOn(ship -> 2 * ship.origin().row() < rules.size().height())
                    .hasSizeLessThan(5);
            assertThat(Set.copyOf(ships)).hasSizeGreaterThan(25);
        }
    }

    @Test
    void playsAnyRulesAfterAnyGames() {
        List<PastGame> played = new ArrayList<>();
        for (int round = 0; round < 40; round++) {
            Rules rules = Games.randomRules(random, 7);
            Fleet fleet = RandomFleets.random(rules, random);
            for (int again = 0; again < 3; again++) {
                Strategy rival = rival(played);
                Game game = Game.start(rules, Side.ONE)
                        .withFleet(Side.ONE, again < 2 || round % 2 == 0 ? fleet : RandomFleets.random(rules, random))
                        .withFleet(Side.TWO, rival.hide(rules, random));
                while (!game.isOver()) {
                    game = game.play(
                            game.turn() == Side.ONE
                                    ? Games.randomVolley(game, random)
                                    : new Move.Fire(
                                            Side.TWO, rival.aim(game.target(Side.TWO), game.shotsDue(), random)));
                }
                played.add(PastGame.of(game, Side.ONE));
                played.subList(0, Math.max(0, played.size() - 4)).clear();
                assertThat(new Habits(played)
                                .placing().stream().mapToDouble(Habit::prior).sum())
                        .isCloseTo(1, within(1e-9));
            }
        }
    }
}
