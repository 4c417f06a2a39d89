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
 * What a list needs to know of a game. It keeps no move, so that tens of thousands fit in little memory.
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
     * Puts the game that has come furthest first, among the copies of a game or the games of a match. Where two copies of
     * the program decided one match, the game begun first stands. A file's time plays no part.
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

    /** The game apart from any file, so that it is equal wherever it was read from. */
    public static SavedGame unfiled(GameRecord record) {
        return of(Path.of(""), Instant.EPOCH, record);
    }

    /** A game is known by how it began. A record without a date says too little for that, so its shots count too. */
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
        // At the same score, the next game comes after the ending of the last one, even before it has a ship.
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

    /** Whether it goes into scores and records: it is finished, and had no practice aid. */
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

    /** The same game with its parts taken from a pool, since most games have the same rules and players. */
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
