package battleship.record;

import battleship.game.Aid;
import battleship.game.Game;
import battleship.game.Match;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Seed;
import battleship.game.Side;
import battleship.habit.Finding;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is saved of a game: its moves, its players and its circumstances.
 *
 * @param date when the game began, to the second; null if the file does not say
 * @param hints how many hints each player has taken
 * @param match the match as it stood before this game
 * @param rivalKnew the habits of player 1 that the rival had already learned and that they followed in this game: at
 *     most one of hiding, then at most one of searching
 */
public record GameRecord(
        Game game,
        Pair<Player> players,
        Seed seed,
        Set<Aid> aids,
        @Nullable Instant date,
        Pair<Integer> hints,
        Match match,
        List<Finding> rivalKnew) {
    public GameRecord {
        aids = Set.copyOf(aids);
        rivalKnew = List.copyOf(rivalKnew);
    }

    /** A game outside any match. */
    public GameRecord(
            Game game, Pair<Player> players, Seed seed, Set<Aid> aids, @Nullable Instant date, Pair<Integer> hints) {
        this(game, players, seed, aids, date, hints, Match.NONE, List.of());
    }

    /** The match with this game counted, once it is over. */
    public Match matchAfter() {
        return match.after(game);
    }

    /** Whether this game is over and its match is not. */
    public boolean awaitsNextGame() {
        return match.isOn() && game.isOver() && !matchAfter().isDecided();
    }

    /** Whether there is something to lose: a ship on an ocean, or the score of a match. */
    public boolean hasBegun() {
        return game.hasShip() || match.gamesFinished() > 0;
    }

    /** Whether this game or its match has begun and is not over. */
    public boolean canGoOn() {
        return game.isOver() ? awaitsNextGame() : hasBegun();
    }

    public GameRecord with(Game next) {
        return new GameRecord(next, players, seed, aids, date, hints, match, rivalKnew);
    }

    public GameRecord with(Match other) {
        return new GameRecord(game, players, seed, aids, date, hints, other, rivalKnew);
    }

    public GameRecord withHint(Side side) {
        return new GameRecord(game, players, seed, aids, date, hints.with(side, hints.get(side) + 1), match, rivalKnew);
    }

    /** The list is empty until the game is over, so that no screen or file can reveal it during play. */
    @Override
    public List<Finding> rivalKnew() {
        return game.isOver() ? rivalKnew : List.of();
    }

    public GameRecord withRivalKnew(List<Finding> habits) {
        return new GameRecord(game, players, seed, aids, date, hints, match, habits);
    }

    public boolean isAgainstRival() {
        return players.two() instanceof Player.Computer computer
                && computer.level().remembers();
    }

    /** Whether two people play, at one terminal or at two. */
    public boolean isBetweenHumans() {
        return players.one().isHuman() && players.two().isHuman();
    }

    public GameRecord with(Side side, Player player) {
        return new GameRecord(game, players.with(side, player), seed, aids, date, hints, match, rivalKnew);
    }
}
