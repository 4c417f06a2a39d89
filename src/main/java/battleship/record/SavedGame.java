package battleship.record;

import battleship.game.Aid;
import battleship.game.Game;
import battleship.game.Match;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Rules;
import battleship.game.Side;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * A summary of a saved game, for lists and scores. It has no moves, so that tens of thousands fit in memory.
 *
 * @param id the same for a record and for its copies, however far each has been played
 * @param date from the header, or else when the file was last written
 * @param shipsPlaced by both sides together
 * @param match with this game counted, once it is over
 */
public record SavedGame(
        Path file,
        long id,
        Instant date,
        Rules rules,
        Pair<Player> players,
        Set<Aid> aids,
        int shipsPlaced,
        Optional<Side> winner,
        boolean resigned,
        Pair<Integer> shots,
        Pair<Integer> hits,
        Pair<Integer> hints,
        Match match) {

    /**
     * Orders the copies of a game, or the games of a match, with the most advanced first. If two copies of the program
     * each finished the same match, the game that began first wins. File times are ignored.
     */
    static final Comparator<SavedGame> FURTHEST_FIRST = Comparator.comparingLong(SavedGame::progress)
            .reversed()
            .thenComparing(SavedGame::date)
            .thenComparing(SavedGame::file, RecordFile.BY_NAME);

    static SavedGame of(Path file, Instant written, GameRecord record) {
        Game game = record.game();
        return new SavedGame(
                file,
                idOf(record),
                Objects.requireNonNullElse(record.date(), written),
                game.rules(),
                record.players(),
                record.aids(),
                game.fleet(Side.ONE).size() + game.fleet(Side.TWO).size(),
                game.winner(),
                game.resigned().isPresent(),
                Pair.of(side -> game.target(side).shotCount()),
                Pair.of(side -> game.target(side).hitCount()),
                record.hints(),
                record.matchAfter().withResults(List.of()));
    }

    /** A summary with no file or file time, which is equal for all the exact copies of a record. */
    public static SavedGame unfiled(GameRecord record) {
        return of(Path.of(""), Instant.EPOCH, record);
    }

    /** Identifies a game by its date and set-up. If the record has no date, its shots are used instead. */
    private static long idOf(GameRecord record) {
        Game game = record.game();
        Instant date = record.date();
        long start = date == null ? game.volleys().hashCode() : date.getEpochSecond();
        int setUp = Objects.hash(
                record.seed(),
                record.players(),
                record.match().id(),
                game.rules(),
                game.fleet(Side.ONE),
                game.fleet(Side.TWO));
        return start << Integer.SIZE | Integer.toUnsignedLong(setUp);
    }

    private long progress() {
        if (decidesMatch() || (!match.isOn() && winner.isPresent())) {
            return Long.MAX_VALUE;
        }
        // A finished game and the match's next game have the same score. The next game must rank higher, even before it
        // has a ship.
        long moves = winner.isPresent() ? 0 : 1 + shipsPlaced + shots.one() + shots.two();
        return (long) match.gamesFinished() << Integer.SIZE | moves;
    }

    /** Whether a fleet is still incomplete. */
    public boolean placing() {
        return shipsPlaced < 2 * rules.ships().total();
    }

    public boolean isBetween(Pair<Player> others) {
        return Competitor.both(players).equals(Competitor.both(others));
    }

    /** Whether the game counts towards scores and personal bests: it is finished, and had no practice aid. */
    public boolean counts() {
        return winner.isPresent() && aids.isEmpty();
    }

    boolean decidesMatch() {
        return match.isOn() && match.isDecided();
    }

    /** Whether the game, or the match as this game left it, has more to be played. */
    boolean leavesMoreToPlay() {
        return match.isOn() ? !match.isDecided() : winner.isEmpty();
    }

    /** The winner's shots, if they sank the whole fleet with no hint. */
    OptionalInt shotsToWin() {
        return winner.filter(side -> !resigned && hints.get(side) == 0).stream()
                .mapToInt(shots::get)
                .findFirst();
    }

    /** Returns an equal summary whose parts are shared through a pool. This saves memory, since most parts repeat. */
    SavedGame sharing(Map<Object, Object> pool) {
        return new SavedGame(
                file,
                id,
                date,
                shared(rules, pool),
                shared(players, pool),
                aids,
                shipsPlaced,
                shared(winner, pool),
                resigned,
                shared(shots, pool),
                shared(hits, pool),
                shared(hints, pool),
                shared(match, pool));
    }

    @SuppressWarnings("unchecked") // Only an equal value, which has the same type, can come back.
    private static <T> T shared(T value, Map<Object, Object> pool) {
        return (T) pool.computeIfAbsent(value, first -> first);
    }
}
