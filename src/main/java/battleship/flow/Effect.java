package battleship.flow;

import battleship.flow.phase.Step;
import battleship.game.Game;
import battleship.game.Pair;
import battleship.record.GameRecord;
import battleship.record.library.AllTime;
import battleship.record.library.Library;
import battleship.review.HidingRating;
import battleship.review.Review;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Work that a step leaves to the loop's runner, since phases do no I/O. Where the result matters, {@code then} says
 * which step it leads to.
 */
public sealed interface Effect {
    /** The next save belongs to a new game. */
    record StartGame() implements Effect {}

    record Save(GameRecord record) implements Effect {}

    /** The game was given up for a new one, and is not to be offered again. */
    record Discard() implements Effect {}

    /** A last try at saving. The result is the file that holds the game as it stands, if one does. */
    record SaveOnLeaving(GameRecord record, Function<Optional<Path>, Step> then) implements Effect {}

    /** Reads a saved game, to go on with it in its file. */
    record Resume(Path file, Function<GameRecord, Step> then) implements Effect {}

    /** Keeps the choices made on the screens for the next launch. */
    record Remember(Map<String, String> choices) implements Effect {}

    record ForgetChoices() implements Effect {}

    record RateShots(Game game, Function<Review, Step> then) implements Effect {}

    record RateHiding(GameRecord record, Function<Optional<Pair<HidingRating>>, Step> then) implements Effect {}

    /** Opens the port for a guest, and then starts the series' next game. Only a driver that can host performs it. */
    record StartHosting(Series series) implements Effect {}

    /** The computer's volley comes back as a {@link Message.OtherSideMoved}. */
    record AskComputer(GameRecord record) implements Effect {}

    /** What needs the folder of saved games. */
    sealed interface OnHistory extends Effect {}

    record ListGames(Function<Library, Step> then) implements OnHistory {}

    /** Reads a saved game only to look at it. */
    record ReadGame(Path file, Function<GameRecord, Step> then) implements OnHistory {}

    /** The result is the games that are left. */
    record DeleteGame(Path file, Function<Library, Step> then) implements OnHistory {}

    /**
     * The look-up goes on while the last shot is shown, and the supplier waits for its result. A script and a guest get
     * no answer.
     */
    record LookUpAllTime(GameRecord record, Function<Supplier<Optional<AllTime>>, Step> then) implements OnHistory {}
}
