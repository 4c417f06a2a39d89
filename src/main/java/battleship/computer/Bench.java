package battleship.computer;

import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Level;
import battleship.game.PastGame;
import battleship.game.Rules;
import battleship.game.Seed;
import battleship.game.Ship;
import battleship.game.Side;
import battleship.game.SoloGame;
import battleship.habit.Habits;
import battleship.layout.RandomFleets;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

/**
 * Has the computer sink fleets with no opponent, on all cores. Each game has its own seed, so results always repeat.
 */
public final class Bench {
    private final LongSupplier nanoClock;

    /** The clock times the moves. It is passed in, because nothing in this package may read the time by itself. */
    public Bench(LongSupplier nanoClock) {
        this.nanoClock = nanoClock;
    }

    /**
     * Returns one trial for each game, in order.
     *
     * @param fleets the ships of one fleet for each game, or none to draw the fleets uniformly
     * @param series how many games in a row belong to one player, after which the rival forgets what it learned
     * @param gamesDone is told how many games have ended, from any thread and not always in order
     */
    public List<Trial> run(
            Level level,
            Rules rules,
            Seed seed,
            int games,
            int series,
            List<List<Ship>> fleets,
            IntConsumer gamesDone) {
        if (!fleets.isEmpty() && fleets.size() < games) {
            throw new IllegalArgumentException(fleets.size() + " fleets are too few for " + games + " games");
        }
        Strategy unknowing = Strategy.of(level);
        AtomicInteger done = new AtomicInteger();
        return IntStream.range(0, (games - 1) / series + 1)
                .parallel()
                .mapToObj(player -> {
                    List<PastGame> played = new ArrayList<>();
                    List<Trial> trials = new ArrayList<>();
                    for (int game = player * series; game < games && trials.size() < series; game++) {
                        Seed own = seed.ofGame(game);
                        Fleet fleet = fleets.isEmpty() ? draw(rules, own) : Fleet.of(rules, fleets.get(game));
                        trials.add(sink(
                                fleet, played.isEmpty() ? unknowing : Strategy.of(level, new Habits(played)), own));
                        if (level.remembers()) {
                            Habits.keep(played, new PastGame(fleet, List.of()));
                        }
                        gamesDone.accept(done.incrementAndGet());
                    }
                    return trials;
                })
                .flatMap(List::stream)
                .toList();
    }

    private static Fleet draw(Rules rules, Seed seed) {
        return RandomFleets.random(rules, seed.random(Seed.Purpose.PLACE, Side.TWO, 0));
    }

    private Trial sink(Fleet fleet, Strategy strategy, Seed seed) {
        LongSummaryStatistics nanos = new LongSummaryStatistics();
        SoloGame.Shooter timed = (view, shots, random) -> {
            long start = nanoClock.getAsLong();
            List<Coordinate> volley = strategy.aim(view, shots, random);
            nanos.accept(nanoClock.getAsLong() - start);
            return volley;
        };
        int shots = SoloGame.shotsToSink(fleet, timed, seed);
        return new Trial(shots, (int) nanos.getCount(), nanos.getSum(), nanos.getMax());
    }
}
