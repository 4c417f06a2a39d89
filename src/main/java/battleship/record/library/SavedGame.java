package battleship.record.library;

import battleship.game.Aid;
import battleship.game.Game;
import battleship.game.Match;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Rules;
import battleship.game.Seed;
import battleship.game.Shot;
import battleship.game.Side;
import battleship.game.TargetView;
import battleship.record.GameRecord;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * What a list of games needs of one. It keeps no move, so that thousands fit in little memory.
 *
 * @param date from the header, or else when the file was last written
 * @param placing whether a fleet is still incomplete
 * @param hitRuns each side's most hits in a row
 * @param match as it stood before this game
 */
public record SavedGame(
        Path file,
        Instant date,
        Seed seed,
        Rules rules,
        Pair<Player> players,
        Set<Aid> aids,
        boolean placing,
        Optional<Side> winner,
        boolean resigned,
        Pair<Integer> shots,
        Pair<Integer> hits,
        Pair<Integer> hints,
        Pair<Integer> hitRuns,
        Match match) {

    static SavedGame of(Path file, Instant written, GameRecord record) {
        Game game = record.game();
        TargetView ofOne = game.target(Side.ONE);
        TargetView ofTwo = game.target(Side.TWO);
        return new SavedGame(
                file,
                Objects.requireNonNullElse(record.date(), written),
                record.seed(),
                game.rules(),
                record.players(),
                record.aids(),
                !game.fleetsAreComplete(),
                game.winner(),
                game.resigned().isPresent(),
                new Pair<>(ofOne.shotCount(), ofTwo.shotCount()),
                new Pair<>(ofOne.hitCount(), ofTwo.hitCount()),
                record.hints(),
                new Pair<>(longestRun(ofOne), longestRun(ofTwo)),
                record.match());
    }

    private static int longestRun(TargetView target) {
        int longest = 0;
        int run = 0;
        for (Shot shot : target.shots()) {
            run = shot.result().isHit() ? run + 1 : 0;
            longest = Math.max(longest, run);
        }
        return longest;
    }

    /** The game apart from any file, so that it is equal wherever it was read from. */
    public static SavedGame unfiled(GameRecord record) {
        return of(Path.of(""), Instant.EPOCH, record);
    }

    public boolean isBetween(Pair<Player> others) {
        return Competitor.both(players).equals(Competitor.both(others));
    }

    /** Whether it goes into scores and records: it is finished, and had no practice aid. */
    public boolean counts() {
        return winner.isPresent() && aids.isEmpty();
    }

    public Match matchAfter() {
        return match.after(winner);
    }

    boolean decidesMatch() {
        return match.isOn() && matchAfter().isDecided();
    }

    /** Whether it is the next game of that one's match. */
    boolean follows(SavedGame earlier) {
        return earlier.winner.isPresent()
                && match.equals(earlier.matchAfter())
                && seed.equals(earlier.seed.nextInMatch());
    }

    /** The winner's shots, if they sank the whole fleet with no hint. */
    OptionalInt shotsToWin() {
        return winner.filter(side -> !resigned && hints.get(side) == 0).stream()
                .mapToInt(shots::get)
                .findFirst();
    }
}
