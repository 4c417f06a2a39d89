package battleship.habit;

import battleship.game.PastGame;
import battleship.game.Place;
import battleship.game.Rules;
import battleship.game.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** What is known of one player from their finished games. Without any game, it is what is known of all players. */
public final class Habits {
    public static final int GAMES_REMEMBERED = 24;
    public static final Habits UNKNOWN = new Habits(List.of());

    /** The chance that a player keeps a sure habit for one more game. */
    private static final double LASTING = 0.95;

    /** Each recent game that broke a habit multiplies the chance of that habit by this. */
    private static final double PER_LAPSE = 0.3;

    /** The doubt about a fit falls by a factor of e with each such amount of evidence. */
    private static final double EVIDENCE_SCALE = 3;

    private static final double SHARE_LOOSENED = 0.2;

    private final List<PastGame> games;
    private final List<List<Decision>> hiding = new ArrayList<>();
    private final List<Habit> placing;
    private final Favourites favourites;

    /** Takes the games oldest first. */
    public Habits(List<PastGame> played) {
        games = List.copyOf(played.subList(Math.max(0, played.size() - GAMES_REMEMBERED), played.size()));
        for (PastGame game : games) {
            hiding.add(Decision.ofHiding(game.fleet(), Surroundings.of(games, hiding.size(), game.size())));
        }
        placing = learn(hiding);
        favourites = new Favourites(games);
    }

    private static List<Habit> learn(List<List<Decision>> games) {
        TendencyFit fit = games.isEmpty() ? null : TendencyFit.ofLatest(games);
        if (fit == null || fit.tendencies().isEmpty()) {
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

    /** Adds a game to a list that then holds no more than are remembered. */
    public static void keep(List<PastGame> games, PastGame latest) {
        games.add(latest);
        games.subList(0, Math.max(0, games.size() - GAMES_REMEMBERED)).clear();
    }

    public int games() {
        return games.size();
    }

    /** The ways in which they may place their next fleet. The priors add up to 1. */
    public List<Habit> placing() {
        return placing;
    }

    public Surroundings surroundings(Size size) {
        return Surroundings.of(games, games.size(), size);
    }

    public List<Favourite> favourites(Rules rules) {
        return favourites.under(rules);
    }

    /** For each place, how much better than usual it escapes their search. */
    public ToDoubleFunction<Place> shelter(Size size) {
        return new SearchOrder(games, size)::shelter;
    }

    /** The strongest habit comes first. A repeated layout is told alone, since it explains all that its ships share. */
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
     * The rival tries every earlier layout, so it knows one from the first time that it comes back. A chessboard pattern
     * is left out, because no ship can hide from it.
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
