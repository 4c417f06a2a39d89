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

/** The content of the screen apart from the question and the notices. There is one type for each kind of screen. */
public sealed interface View {

    /** Whether it shows one of two humans' fleets on a shared screen, and so must leave no trace afterwards. */
    default boolean isSecret() {
        return (this instanceof Placement || this instanceof OwnFleet)
                && ((WithBoards) this).boards().isHotSeat();
    }

    /** The score of the match, or null outside a match. */
    default @Nullable MatchScore match() {
        return this instanceof WithBoards view ? view.boards().match() : null;
    }

    /** A view with the oceans in it. */
    sealed interface WithBoards extends View {
        Boards boards();
    }

    /** A view of the review. */
    sealed interface OfReview extends WithBoards {}

    /** The welcome screen. It offers any unfinished game. A guest sees the host's rules, but cannot change them. */
    record Welcome(Settings settings, @Nullable UnfinishedGame unfinished, boolean guest) implements View {}

    /** The options menu. {@code asked} is the setting whose value is being chosen, if any. */
    record Options(Settings settings, @Nullable Setting<?> asked) implements View {}

    /**
     * The saved games, which are numbered from the oldest and shown from the newest. Pages count from 1, and are for a
     * front end that cannot scroll.
     *
     * @param selected the number of the highlighted game, or 0 when the list is empty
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

    /** The ship set. {@code counting} is the type whose count is being asked for a custom set, if any. */
    record Ships(Rules offered, Fit fit, @Nullable ShipType counting) implements View {}

    /**
     * A fleet being placed.
     *
     * @param next the type of the ship to place, or null once the fleet is complete
     * @param lifted the ship's old place, if it is being moved
     * @param start the ship's first cell, while its direction is being asked
     */
    record Placement(
            Boards boards,
            Fleet fleet,
            @Nullable ShipType next,
            @Nullable Ship lifted,
            @Nullable Coordinate start) implements WithBoards {}

    /** A screen without oceans, shown while the players swap seats. It names the player who comes next, if any. */
    record Curtain(@Nullable Seat called, @Nullable MatchScore match) implements View {}

    record Battle(Boards boards) implements WithBoards {}

    record OwnFleet(Boards boards, Ocean ocean) implements WithBoards {}

    /** The end of a game. The all-time figures come in a second scene, once the last shot has been shown. */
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
     * The review's summary page. Its tip is about the habit if there is one, and otherwise about the lesson. The
     * focused ocean illustrates the tip.
     *
     * @param verdict null, like the winner, for an unfinished game
     * @param habit the learner's habit that the rival knew, if that decided the game
     * @param lesson the learner's most instructive mistake
     * @param firstMove the replay's first move, or null if the page comes after the last move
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
        /** The number of shots of the side that fired more, which is the length of the chart of hits. */
        public int mostShots() {
            return Math.max(
                    summaries.one().ratings().size(), summaries.two().ratings().size());
        }
    }

    /**
     * The oceans just before a mistake. The heat map appears only once the mistake is solved.
     *
     * @param number the mistake's position among that player's mistakes, counting from 1
     * @param latest the cell that the last answer tried, or null if it tried none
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
