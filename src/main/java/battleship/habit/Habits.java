package battleship.habit;

import battleship.game.PastGame;
import battleship.game.Place;
import battleship.game.Rules;
import battleship.game.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** What has been learned about one player from their finished games. With no games, it describes people in general. */
public final class Habits {
    public static final int GAMES_REMEMBERED = 24;
    public static final Habits UNKNOWN = new Habits(List.of());

    /** The chance that a player keeps a well-established habit for one more game. */
    private static final double LASTING = 0.95;

    /** Each recent game that broke a habit multiplies the chance of that habit by this. */
    private static final double PER_LAPSE = 0.3;

    /** How quickly evidence builds trust. Each such amount divides the chance that a fit is wrong by e. */
    private static final double EVIDENCE_SCALE = 3;

    /** The share of a learned habit's prior that goes to its {@link Habit#loosened} version. */
    private static final double SHARE_LOOSENED = 0.2;

    private final List<PastGame> games;
    private final List<List<Decision>> hiding = new ArrayList<>();
    private final List<Habit> placing;
    private final Favourites favourites;

    /** The games must be in order, oldest first. */
    public Habits(List<PastGame> played) {
        games = List.copyOf(played.subList(Math.max(0, played.size() - GAMES_REMEMBERED), played.size()));
        for (PastGame game : games) {
            hiding.add(Decision.ofHiding(game.fleet(), Surroundings.of(games, hiding.size(), game.size())));
        }
        placing = learn(hiding);
        favourites = new Favourites(games);
    }

    private static List<Habit> learn(List<List<Decision>> games) {
        if (games.isEmpty()) {
            return Habit.OF_A_STRANGER;
        }
        TendencyFit fit = TendencyFit.ofLatest(games);
        if (fit.tendencies().isEmpty()) {
            return Habit.OF_A_STRANGER;
        }
        List<List<Decision>> lapses = fit.gamesSinceChange();
        double prior = LASTING
                * (1 - StrictMath.exp(-fit.evidence() / EVIDENCE_SCALE))
                * StrictMath.pow(PER_LAPSE, lapses.size());
        Habit learned = new Habit(prior, fit.tendencies());
        return Stream.concat(
                        Stream.of(
                                learned.withShare(1 - SHARE_LOOSENED),
                                learned.loosened().withShare(SHARE_LOOSENED)),
                        learn(lapses).stream().map(other -> other.withShare(1 - prior)))
                .toList();
    }

    /** Adds a game to the list, and drops the oldest games beyond {@link #GAMES_REMEMBERED}. */
    public static void keep(List<PastGame> games, PastGame latest) {
        games.add(latest);
        games.subList(0, Math.max(0, games.size() - GAMES_REMEMBERED)).clear();
    }

    public int games() {
        return games.size();
    }

    /** The hypotheses about how the player will place their next fleet. Their priors add up to 1. */
    public List<Habit> placing() {
        return placing;
    }

    public Surroundings surroundings(Size size) {
        return Surroundings.of(games, games.size(), size);
    }

    public List<Favourite> favourites(Rules rules) {
        return favourites.under(rules);
    }

    /** A weight for each place, which is higher where this player usually searches late. */
    public ToDoubleFunction<Place> shelter(Size size) {
        return new SearchOrder(games, size)::shelter;
    }

    /** The player's habits of placing, strongest first. A reused layout is reported alone, as it explains the rest. */
    public List<Finding> ofHiding() {
        return favourites.finding().map(List::of).orElseGet(() -> TendencyFit.findingsIn(hiding));
    }

    public List<Finding> ofSearching() {
        return TendencyFit.findingsIn(games.stream().map(Decision::ofSearching).toList());
    }

    /** Compares one more game with what was known before it. */
    public Lesson learnFrom(PastGame latest) {
        Habits after =
                new Habits(Stream.concat(games.stream(), Stream.of(latest)).toList());
        List<Finding> before = ofHiding();
        List<Finding> now = after.ofHiding();
        Stream<Finding> knew = Stream.concat(
                strongestKept(before, now, after.hiding.get(after.hiding.size() - 1)),
                strongestKept(ofSearching(), after.ofSearching(), Decision.ofSearching(latest)));
        return new Lesson(games.size(), knew.toList(), now.isEmpty() && !before.isEmpty());
    }

    /**
     * The strongest habit that was known before the latest game and followed in it. A reused layout always counts as
     * known, because the rival tries every earlier layout. Searching in a chessboard pattern never counts, because no
     * ship can hide from it.
     */
    private static Stream<Finding> strongestKept(List<Finding> before, List<Finding> now, List<Decision> latest) {
        return now.stream()
                .filter(finding -> !(finding instanceof Finding.Leaning leaning)
                        || (leaning.trait() != Trait.SAME_COLOUR
                                && before.stream().anyMatch(leaning::isSameHabitAs)
                                && Decision.keepTo(leaning, latest)))
                .limit(1);
    }
}
