package battleship.review;

import battleship.computer.MeanShots;
import battleship.computer.Strategy;
import battleship.game.Fleet;
import battleship.game.Game;
import battleship.game.Level;
import battleship.game.Pair;
import battleship.game.Rules;
import battleship.game.Seed;
import battleship.game.Side;
import battleship.game.SoloGame;
import battleship.habit.Habits;
import battleship.layout.Layouts;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * How long a fleet holds out against {@code hard}, or against the rival that searched for it, beside fleets drawn
 * uniformly under the same rules.
 *
 * @param shots the mean that was needed against this fleet
 * @param usualShots the same for {@code hard} against uniform fleets
 * @param standardError of the difference between the two
 */
public record HidingRating(double shots, double usualShots, double standardError, Study study) {
    /** More games against each fleet would make a 10x10 review slow to open. */
    private static final int MAX_GAMES = 16;

    private static final int MIN_GAMES = 3;

    /** How many games are played at once, on all cores, between two reports of progress. */
    private static final int BATCH = 8;

    /** Bounds the games of a series times the ocean's cells times the fleet's, which their time roughly follows. */
    private static final int WORK = 90_000;

    /** Uniform fleets differ among themselves, so their mean needs this many times the games. */
    private static final int USUAL_SERIES = 2;

    /** The same rules should always show the same usual figure. */
    private static final Seed USUAL_SEED = new Seed(0);

    /** What the rival had learned that bears on a fleet. */
    public enum Study {
        NONE,
        /** It searched for this fleet, knowing earlier ones. */
        OF_FLEETS,
        /** It hid this fleet from a habit of searching, which {@code hard} does not share. */
        OF_SEARCHES
    }

    /** How the fleet compares with the usual ones. */
    public enum Comparison {
        HARDER_TO_FIND,
        /** Within two standard errors, which chance alone could explain. */
        ABOUT_USUAL,
        EASIER_TO_FIND
    }

    /**
     * A rating for each side's own fleet. Empty until the game is over, since it would tell of a hidden fleet.
     *
     * @param known what the rival knew of the first player; {@link Habits#UNKNOWN} in any other game
     * @param gamesDone told for each trial game how many have been played, of {@link #trialGames}
     */
    public static Optional<Pair<HidingRating>> of(Game game, Habits known, Seed seed, IntConsumer gamesDone) {
        if (!game.isOver()) {
            return Optional.empty();
        }
        Rules rules = game.rules();
        AtomicInteger done = new AtomicInteger();
        Runnable afterGame = () -> gamesDone.accept(done.incrementAndGet());
        Strategy hard = Strategy.of(Level.HARD);
        MeanShots usual =
                series(hard, USUAL_SERIES * gamesPerSeries(rules), USUAL_SEED, own -> usualFleet(game, own), afterGame);
        return Optional.of(Pair.of(side -> {
            Study study = study(known, side);
            Strategy seeker = study == Study.OF_FLEETS ? Strategy.of(Level.RIVAL, known) : hard;
            MeanShots hidden = series(seeker, gamesPerSeries(rules), seed, own -> game.fleet(side), afterGame);
            return new HidingRating(
                    hidden.mean(),
                    usual.mean(),
                    StrictMath.hypot(hidden.standardError(), usual.standardError()),
                    study);
        }));
    }

    private static Study study(Habits known, Side owner) {
        if (known.games() == 0) {
            return Study.NONE;
        } else if (owner == Side.ONE) {
            return Study.OF_FLEETS;
        }
        return known.ofSearching().isEmpty() ? Study.NONE : Study.OF_SEARCHES;
    }

    /** How many games {@link #of} plays: a series against each fleet, and one against uniform fleets. */
    public static int trialGames(Rules rules) {
        return (2 + USUAL_SERIES) * gamesPerSeries(rules);
    }

    public Comparison comparison() {
        if (Math.abs(shots - usualShots) <= 2 * standardError) {
            return Comparison.ABOUT_USUAL;
        }
        return shots > usualShots ? Comparison.HARDER_TO_FIND : Comparison.EASIER_TO_FIND;
    }

    /** How many shots longer than usual the fleet lasts; 0 if chance could explain the difference. */
    double gain() {
        if (study == Study.OF_SEARCHES) {
            // No trial game imitates the player, so only the game itself bounds it.
            return Double.POSITIVE_INFINITY;
        }
        return comparison() == Comparison.ABOUT_USUAL ? 0 : shots - usualShots;
    }

    private static int gamesPerSeries(Rules rules) {
        int affordable = WORK / (rules.size().area() * rules.ships().cells());
        return Math.max(MIN_GAMES, Math.min(affordable, MAX_GAMES));
    }

    /** Players can place by hand a set so crowded that no search finds a layout; one of theirs then serves. */
    private static Fleet usualFleet(Game game, Seed seed) {
        return Layouts.complete(Fleet.empty(game.rules()), seed.random(Seed.Purpose.PLACE, Side.TWO, 0))
                .orElse(game.fleet(Side.ONE));
    }

    private static MeanShots series(
            Strategy seeker, int games, Seed seed, Function<Seed, Fleet> fleets, Runnable afterGame) {
        int[] shots = new int[games];
        for (int first = 0; first < games; first += BATCH) {
            int end = Math.min(first + BATCH, games);
            IntStream.range(first, end).parallel().forEach(number -> {
                Seed own = seed.ofGame(number);
                shots[number] = SoloGame.shotsToSink(fleets.apply(own), seeker::aim, own);
            });
            IntStream.range(first, end).forEach(number -> afterGame.run());
        }
        return MeanShots.of(shots);
    }
}
