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
 * Everything that a phase can ask of the outside world: files, the clock, the computer player and the network.
 *
 * <p>A method with a {@code then} parameter can fail. On success it returns the step that {@code then} makes of the
 * result. On failure it tells the player why, and the phase stays the same.
 */
public interface Services {
    /** Makes the next save start a new game's file, and returns the game's starting time. */
    Instant startGame();

    String newMatchId();

    /** Starts the next game of a match. If another running copy has already started it, resumes that one instead. */
    Transition startNextGame(GameRecord finished, Function<Instant, Step> start, Function<GameRecord, Step> resume);

    Transition save(GameRecord record);

    /** Marks the current game as given up, so that the welcome screen does not offer it again. */
    Transition discard();

    /** Tries once more to save. Returns the file that holds the game's latest state, or nothing if none does. */
    Optional<Path> saveOnLeaving(GameRecord record);

    /** Reads a saved game in order to continue it. Later moves are saved to the same file. */
    Transition resume(Path file, Function<GameRecord, Step> then);

    /** Reads a saved game only to look at it. */
    Transition read(Path file, Function<GameRecord, Step> then);

    GameList listGames();

    /** Deletes a saved game, and passes on the list of the remaining ones. */
    Transition delete(Path file, Function<GameList, Step> then);

    /** Looks up the players' score over all saved games. It does nothing for a practice game, a script or a guest. */
    Transition lookUpAllTime(GameRecord finished, Function<AllTime, Step> then);

    /** Keeps the choices made on the screens for the next launch. */
    Transition remember(Map<String, String> choices);

    Transition forgetChoices();

    Review rateShots(GameRecord record);

    GameRecord hideComputerFleet(GameRecord record);

    /** Lets the computer fire. The current phase gets the result through {@link Phase#afterOtherSide}. */
    Transition fireForComputer(GameRecord record);

    Profile profileOf(Competitor player);

    Lesson askRival(GameRecord finished);

    /** Opens the port for a guest. */
    Transition startHosting(Step then);
}
