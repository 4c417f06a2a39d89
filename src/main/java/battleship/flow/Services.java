package battleship.flow;

import battleship.habit.Lesson;
import battleship.record.AllTime;
import battleship.record.Competitor;
import battleship.record.GameList;
import battleship.record.GameRecord;
import battleship.review.Profile;
import battleship.review.Review;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Every effect that a phase can ask for. Where one can fail, {@code then} says which step its result leads to; a
 * failure is told, and leaves the phase as it is.
 */
public interface Services {
    /** The next save belongs to a new game, which begins at the time returned. */
    Instant startGame();

    String newMatchId();

    /** Starts the next game of a match, or resumes the match where another copy of the program has taken it meanwhile. */
    Transition startNextGame(GameRecord finished, Function<Instant, Step> start, Function<GameRecord, Step> resume);

    Transition save(GameRecord record);

    /** The game was given up for a new one, and is not to be offered again. */
    Transition discard();

    /** A last try at saving. The result is the file that holds the game as it stands, if one does. */
    Optional<Path> saveOnLeaving(GameRecord record);

    /** Reads a saved game, to go on with it in its file. */
    Transition resume(Path file, Function<GameRecord, Step> then);

    /** Reads a saved game only to look at it. */
    Transition read(Path file, Function<GameRecord, Step> then);

    GameList listGames();

    /** The result is the games that are left. */
    Transition delete(Path file, Function<GameList, Step> then);

    /** A practice game, a script and a guest get no answer. */
    Transition lookUpAllTime(GameRecord finished, Function<AllTime, Step> then);

    /** Keeps the choices made on the screens for the next launch. */
    Transition remember(Map<String, String> choices);

    Transition forgetChoices();

    Review rateShots(GameRecord record);

    GameRecord hideComputerFleet(GameRecord record);

    /** The volley comes back as a move of the other side. */
    Transition fireForComputer(GameRecord record);

    Profile profileOf(Competitor player);

    Lesson askRival(GameRecord finished);

    /** Opens the port for a guest. */
    Transition startHosting(Step then);
}
