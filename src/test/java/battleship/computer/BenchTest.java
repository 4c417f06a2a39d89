package battleship.computer;

import static battleship.game.Games.fleet;
import static battleship.game.Games.rules;
import static battleship.game.ShipType.PATROL_BOAT;
import static battleship.game.ShipType.TORPEDO_BOAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import battleship.game.Fleet;
import battleship.game.Level;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.Seed;
import battleship.game.Ship;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.Test;

class BenchTest {
    private static final Seed SEED = new Seed(1);
    private static final Rules STRIP = rules(3, 1, TORPEDO_BOAT);

    @Test
    void theShotsDoNotDependOnTheNumberOfThreads() {
        assertThat(shotsOnThreads(4)).isEqualTo(shotsOnThreads(1)).hasSize(24);
    }

    @Test
    void sinksTheGivenFleetsInOrder() {
        Rules twoCells = rules(2, 1, PATROL_BOAT);
        Fleet left = fleet(twoCells, "a1 right");
        Fleet right = fleet(twoCells, "b1 right");
        List<Trial> bothLeft = new Bench(System::nanoTime)
                .run(Level.EASY, twoCells, SEED, 2, 1, ships(List.of(left, left)), done -> {});

        // The seed fixes each game's first shot, so moving the boat turns one shot into two, and two into one.
        assertThat(new Bench(System::nanoTime)
                        .run(Level.EASY, twoCells, SEED, 2, 1, ships(List.of(left, right, left)), done -> {}))
                .extracting(Trial::shots)
                .containsExactly(bothLeft.get(0).shots(), 3 - bothLeft.get(1).shots());
    }

    @Test
    void refusesMoreGamesThanFleets() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Bench(System::nanoTime)
                        .run(
                                Level.EASY,
                                STRIP,
                                SEED,
                                2,
                                1,
                                List.of(fleet(STRIP, "a1 right").ships()),
                                done -> {}));
    }

    @Test
    void aSalvoKeepsItsFullSize() {
        assertThat(new Bench(System::nanoTime).run(Level.HARD, Preset.SALVO.rules(), SEED, 5, 1, List.of(), done -> {}))
                .hasSize(5)
                .allMatch(trial -> trial.shots() == 5 * trial.moves());
    }

    @Test
    void reportsEachGameOnce() {
        Queue<Integer> reports = new ConcurrentLinkedQueue<>();

        new Bench(System::nanoTime).run(Level.EASY, STRIP, SEED, 4, 1, List.of(), reports::add);

        assertThat(reports).containsExactlyInAnyOrder(1, 2, 3, 4);
    }

    @Test
    void theRivalLearnsEachSeriesAndThenForgets() {
        Rules classic = Preset.CLASSIC.rules();
        List<Fleet> same = Collections.nCopies(7, fleet(classic, "b2 right, c4 down, j2 down, e9 right, g6 down"));

        List<Trial> rival = new Bench(System::nanoTime).run(Level.RIVAL, classic, SEED, 7, 3, ships(same), done -> {});
        List<Trial> hard = new Bench(System::nanoTime).run(Level.HARD, classic, SEED, 7, 3, ships(same), done -> {});

        assertThat(List.of(2, 5)).allMatch(game -> rival.get(game).shots() == 17);
        assertThat(List.of(0, 3, 6))
                .allMatch(game -> rival.get(game).shots() == hard.get(game).shots());
        assertThat(hard).allMatch(trial -> trial.shots() > 17);
    }

    /** A parallel stream runs in the pool of the task that starts it. */
    private static List<Integer> shotsOnThreads(int threads) {
        ForkJoinPool pool = new ForkJoinPool(threads);
        try {
            return pool
                    .submit(() -> new Bench(System::nanoTime)
                            .run(Level.HARD, Preset.CLASSIC.rules(), SEED, 24, 1, List.of(), done -> {}))
                    .join()
                    .stream()
                    .map(Trial::shots)
                    .toList();
        } finally {
            pool.shutdown();
        }
    }

    private static List<List<Ship>> ships(List<Fleet> fleets) {
        return fleets.stream().map(Fleet::ships).toList();
    }
}
