package battleship.flow;

import battleship.flow.phase.Step;
import battleship.game.Game;
import battleship.game.Pair;
import battleship.record.GameRecord;
import battleship.record.library.AllTime;
import battleship.record.library.GameList;
import battleship.review.HidingRating;
import battleship.review.Review;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Every effect that a phase can ask for. Where the result matters, {@code then} says which step it leads to; a failure
 * is told, and leaves the phase as it is.
 */
public interface Runner {
    /** The next save belongs to a new game, which begins at the time given. */
    Message startGame(Function<Instant, Step> then);

    Message save(GameRecord record);

    /** The game was given up for a new one, and is not to be offered again. */
    Message discard();

    /** A last try at saving. The result is the file that holds the game as it stands, if one does. */
    Message saveOnLeaving(GameRecord record, Function<Optional<Path>, Step> then);

    /** Reads a saved game, to go on with it in its file. */
    Message resume(Path file, Function<GameRecord, Step> then);

    /** Reads a saved game only to look at it. */
    Message read(Path file, Function<GameRecord, Step> then);

    Message listGames(Function<GameList, Step> then);

    /** The result is the games that are left. */
    Message delete(Path file, Function<GameList, Step> then);

    /** A practice game, a script and a guest get no answer. */
    Message lookUpAllTime(GameRecord finished, Function<AllTime, Step> then);

    /** Keeps the choices made on the screens for the next launch. */
    Message remember(Map<String, String> choices);

    Message forgetChoices();

    Message rateShots(Game game, Function<Review, Step> then);

    Message rateHiding(GameRecord record, Function<Optional<Pair<HidingRating>>, Step> then);

    Message hideComputerFleet(GameRecord record, Function<GameRecord, Step> then);

    /** The volley comes back as a move of the other side. */
    Message fireForComputer(GameRecord record);

    /** Opens the port for a guest. */
    Message startHosting(Step then);
}
