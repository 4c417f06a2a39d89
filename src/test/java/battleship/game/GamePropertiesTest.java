package battleship.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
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
        forEachFinalOcean(ocean -> {
            Set<Coordinate> fired = new HashSet<>();
            for (Shot shot : ocean.view().shots()) {
                assertThat(fired.add(shot.cell())).isTrue();
                assertThat(shot.result()).isEqualTo(expectedResult(ocean.fleet(), shot.cell(), fired));
            }
        });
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

    private static ShotResult expectedResult(Fleet fleet, Coordinate cell, Set<Coordinate> fired) {
        for (Ship ship : fleet.ships()) {
            if (ship.covers(cell)) {
                return fired.containsAll(ship.cells()) ? new ShotResult.Sunk(ship) : new ShotResult.Hit();
            }
        }
        return new ShotResult.Miss();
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
