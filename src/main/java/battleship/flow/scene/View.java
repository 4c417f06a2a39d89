package battleship.flow.scene;

import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Match;
import battleship.game.Ocean;
import battleship.game.Pair;
import battleship.game.Rules;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.Shot;
import battleship.game.Side;
import battleship.habit.Finding;
import battleship.habit.Lesson;
import battleship.layout.Fit;
import battleship.record.AllTime;
import battleship.record.GameList;
import battleship.record.SavedGame;
import battleship.review.CellRating;
import battleship.review.ShotReview;
import battleship.review.Summary;
import battleship.review.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What stands behind a question. */
public sealed interface View {

    /** Whether it shows one of two humans' fleets on a shared screen, and so must leave no trace afterwards. */
    default boolean isSecret() {
        return (this instanceof Placement || this instanceof OwnFleet)
                && ((WithBoards) this).boards().isHotSeat();
    }

    /** Null outside a match. */
    default @Nullable MatchScore match() {
        return this instanceof WithBoards view ? view.boards().match() : null;
    }

    /** A view with the oceans in it. */
    sealed interface WithBoards extends View {
        Boards boards();
    }

    /** A view of the review. */
    sealed interface OfReview extends WithBoards {}

    /** A game left unfinished is offered when there is one. A guest sees the host's rules, and cannot change them. */
    record Welcome(Settings settings, @Nullable UnfinishedGame unfinished, boolean guest) implements View {}

    /** The setting is given while its value is asked. */
    record Options(Settings settings, @Nullable Setting<?> asked) implements View {}

    /**
     * The saved games, which are numbered from the oldest and shown from the newest. Pages count from 1, and are for a
     * front end that cannot scroll.
     *
     * @param selected the number of the game to keep in sight; 0 when there is no game
     */
    record SavedGames(GameList list, int selected) implements View {
        private static final int GAMES_A_PAGE = 8;

        public SavedGame game(int number) {
            return list.game(number);
        }

        public int page() {
            return pageOf(selected);
        }

        public int pages() {
            return pageOf(1);
        }

        public int newestOn(int page) {
            return list.games().size() - (page - 1) * GAMES_A_PAGE;
        }

        public List<Integer> numbersOnPage() {
            return Stream.iterate(newestOn(page()), number -> number > 0, number -> number - 1)
                    .limit(GAMES_A_PAGE)
                    .toList();
        }

        private int pageOf(int number) {
            return (list.games().size() - number) / GAMES_A_PAGE + 1;
        }
    }

    /** A report that is a page of its own, such as the records. */
    record Reading(Notice.Report report) implements View {}

    record OceanSize(Rules offered) implements View {}

    /** The type being counted is given while the counts are asked one by one. */
    record Ships(Rules offered, Fit fit, @Nullable ShipType counting) implements View {}

    /**
     * A fleet being placed.
     *
     * @param next the type whose place is asked; null once the fleet is whole
     * @param lifted where that ship lay, if it is being moved
     * @param start given while the ship's direction is asked
     */
    record Placement(
            Boards boards,
            Fleet fleet,
            @Nullable ShipType next,
            @Nullable Ship lifted,
            @Nullable Coordinate start) implements WithBoards {}

    /** No ocean at all, while people change places. It calls that player, if anyone. */
    record Curtain(@Nullable Seat called, @Nullable MatchScore match) implements View {}

    record Battle(Boards boards) implements WithBoards {}

    record OwnFleet(Boards boards, Ocean ocean) implements WithBoards {}

    /** The all-time figures come in a second scene, once the last shot has been shown. */
    record Ending(
            Boards boards,
            Side winner,
            boolean resigned,
            Pair<Integer> hints,
            List<Match.Result> matchGames,
            Optional<AllTime> allTime,
            Optional<Lesson> remark)
            implements WithBoards {

        public boolean endsMatch() {
            MatchScore score = match();
            return score != null && score.match().isDecided();
        }

        /** Whether the one player at this terminal has lost. */
        public boolean isDefeat() {
            return boards.viewer() == winner.other();
        }
    }

    /**
     * The review's page. Its tip is about the habit or else the lesson, and the ocean in focus shows it.
     *
     * @param verdict null, like the winner, for an unfinished game
     * @param habit what the rival knew of the learner, if that decided the game
     * @param lesson the learner's shot that has most to teach
     * @param firstMove null where the page stands after the last move
     */
    record Overview(
            Boards boards,
            Side learner,
            Pair<Summary> summaries,
            Pair<Integer> hints,
            @Nullable Side winner,
            @Nullable Verdict verdict,
            @Nullable Finding habit,
            @Nullable ShotReview lesson,
            @Nullable Replay firstMove)
            implements OfReview {
        /** The shots of whoever fired more, which is how long the race is. */
        public int mostShots() {
            return Math.max(
                    summaries.one().ratings().size(), summaries.two().ratings().size());
        }
    }

    /**
     * The oceans just before a mistake, with no heat map until it is solved.
     *
     * @param number among its shooter's mistakes, from 1
     * @param latest the attempt that the last answer made, if it made one
     */
    record Mistake(
            Boards boards,
            ShotReview mistake,
            int number,
            int mistakes,

            @Nullable CellRating latest,
            boolean solved) implements OfReview {}

    /**
     * The oceans just before a volley, whose number counts from 1.
     *
     * @param ratings empty in an unfinished game
     */
    record Replay(Boards boards, int move, int moves, List<Shot> shots, List<ShotReview> ratings, boolean playing)
            implements OfReview {
        /** How long each move stays while the replay plays by itself. */
        public static final int AUTOPLAY_MILLIS = 800;
    }
}
