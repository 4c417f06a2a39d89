package battleship.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What holds in every game, whatever its rules. */
class GamePropertiesTest {
    private static Stream<List<Game>> histories() {
        return LongStream.range(0, 100).mapToObj(seed -> RandomGames.history(new SplittableRandom(seed), 9));
    }

    @Test
    void everyResultFollowsFromTheFleetAndTheEarlierShots() {
        histories().map(GamePropertiesTest::last).forEach(game -> {
            Pair<Set<Coordinate>> firedBy = Pair.of(side -> new HashSet<>());
            for (Volley volley : game.volleys()) {
                Set<Coordinate> fired = firedBy.get(volley.shooter());
                Fleet fleet = game.fleet(volley.shooter().other());
                for (Shot shot : volley.shots()) {
                    assertThat(fired.add(shot.cell())).isTrue();
                    assertThat(shot.result()).isEqualTo(expectedResult(fleet, shot.cell(), fired, volley));
                }
            }
        });
    }

    @Test
    void theSonarProvesTheWaterWithinItsFigureAndKeepsEachContactUntilAHitExplainsIt() {
        int contacts = 0;
        for (Game game : histories().flatMap(List::stream).toList()) {
            if (game.rules().spacing() == Spacing.TOUCH) {
                for (Side shooter : Side.values()) {
                    TargetView view = game.target(shooter);
                    assertThat(view.size().cells())
                            .allMatch(cell -> view.shows(Mark.DEDUCED, cell) == isCleared(view, cell));
                    assertThat(view.contactsByMiss()).isEqualTo(expectedContacts(game, shooter));
                    contacts += view.contacts().size();
                }
            }
        }
        assertThat(contacts).isGreaterThan(100);
    }

    private static boolean isCleared(TargetView view, Coordinate cell) {
        return !view.mark(cell).isShot()
                && view.shots().stream()
                        .anyMatch(shot -> shot.result() instanceof ShotResult.Miss miss
                                && steps(cell, shot.cell()) < miss.distance());
    }

    private static Map<Shot, List<Coordinate>> expectedContacts(Game game, Side shooter) {
        TargetView view = game.target(shooter);
        Map<Shot, List<Coordinate>> open = new HashMap<>();
        for (Volley volley : game.volleys()) {
            List<Shot> shots = volley.shooter() == shooter ? volley.shots() : List.of();
            for (Shot shot : shots) {
                open.keySet().removeIf(miss -> shot.result().isHit() && isAtItsFigure(miss, shot.cell()));
            }
            for (Shot shot : shots) {
                if (shot.result() instanceof ShotResult.Miss miss && miss.isContact()) {
                    open.put(
                            shot,
                            view.size().cells().stream()
                                    .filter(cell -> view.shows(Mark.UNKNOWN, cell) && isAtItsFigure(shot, cell))
                                    .toList());
                }
            }
        }
        return open;
    }

    private static boolean isAtItsFigure(Shot miss, Coordinate cell) {
        return steps(cell, miss.cell()) == ((ShotResult.Miss) miss.result()).distance();
    }

    /** Walks as a king would. */
    private static int steps(Coordinate from, Coordinate to) {
        Coordinate next = new Coordinate(
                from.column() + Integer.signum(to.column() - from.column()),
                from.row() + Integer.signum(to.row() - from.row()));
        return from.equals(to) ? 0 : 1 + steps(next, to);
    }

    @Test
    void theCountsOfAViewAddUp() {
        forEachFinalOcean(ocean -> {
            TargetView view = ocean.view();
            int damage = ocean.fleet().ships().stream().mapToInt(ocean::damage).sum();

            assertThat(view.hitCount()).isEqualTo(damage);
            assertThat(view.shotCount() + view.unshotCount())
                    .isEqualTo(view.size().area());
            assertThat(view.wrecks().size() + view.afloat().total())
                    .isEqualTo(ocean.fleet().size());
        });
    }

    @Test
    void onlyHitsAndWrecksAreMarkedOnShips() {
        forEachFinalOcean(ocean -> {
            for (Ship ship : ocean.fleet().ships()) {
                assertThat(ship.cells().stream().map(ocean.view()::mark)).doesNotContain(Mark.MISS, Mark.DEDUCED);
            }
        });
    }

    @Test
    void aGameEndsOnceAndByResignationOrAFleetSunk() {
        assertThat(histories()).allSatisfy(history -> {
            Game end = last(history);
            Side loser = end.winner().orElseThrow().other();

            assertThat(history).filteredOn(Game::isOver).containsExactly(end);
            assertThat(end.ocean(loser).isDefeated()).isEqualTo(end.resigned().isEmpty());
            assertThat(end.ocean(loser.other()).isDefeated()).isFalse();
        });
    }

    @Test
    void positionsRetraceTheBattle() {
        assertThat(histories()).allSatisfy(history -> {
            List<List<Volley>> played = history.stream()
                    .filter(game -> game.fleetsAreComplete() && game.resigned().isEmpty())
                    .map(Game::volleys)
                    .toList();

            assertThat(last(history).positions()).extracting(Game::volleys).isEqualTo(played);
        });
    }

    private static ShotResult expectedResult(Fleet fleet, Coordinate cell, Set<Coordinate> fired, Volley volley) {
        boolean named = fleet.rules().get(Rule.HITS) == Hits.NAMED;
        for (Ship ship : fleet.ships()) {
            if (ship.covers(cell)) {
                return fired.containsAll(ship.cells())
                        ? new ShotResult.Sunk(ship)
                        : new ShotResult.Hit(named ? ship.type() : null);
            }
        }
        int range = fleet.rules().get(Rule.SONAR).range();
        int distance = fleet.ships().stream()
                .flatMap(ship -> ship.cells().stream())
                .filter(part -> !fired.contains(part) && !volley.cells().contains(part))
                .map(part -> steps(cell, part))
                .reduce(range + 1, Math::min);
        return new ShotResult.Miss(distance, range);
    }

    private static void forEachFinalOcean(Consumer<Ocean> check) {
        histories().map(GamePropertiesTest::last).forEach(game -> {
            check.accept(game.ocean(Side.ONE));
            check.accept(game.ocean(Side.TWO));
        });
    }

    private static Game last(List<Game> history) {
        return history.get(history.size() - 1);
    }
}
