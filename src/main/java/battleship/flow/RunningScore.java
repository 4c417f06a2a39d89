package battleship.flow;

import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Side;
import battleship.record.GameRecord;
import battleship.record.library.HeadToHead;
import battleship.record.library.SavedGame;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The games that two players have won against each other since the program began, or since others last played.
 *
 * @param counted so that an ending which is opened again adds nothing
 */
public record RunningScore(@Nullable HeadToHead score, Set<SavedGame> counted) {
    static final RunningScore NONE = new RunningScore(null, Set.of());

    /** Nil for any other two players. */
    public Pair<Integer> between(Pair<Player> players) {
        return winsOf(players).orElse(new Pair<>(0, 0));
    }

    RunningScore after(GameRecord finished) {
        Pair<Player> players = finished.players();
        Set<SavedGame> games = new HashSet<>(winsOf(players).isPresent() ? counted : Set.of());
        Side winner = finished.game().winner().orElseThrow();
        return games.add(SavedGame.unfiled(finished))
                ? new RunningScore(new HeadToHead(players, between(players)).withWinOf(winner), Set.copyOf(games))
                : this;
    }

    private Optional<Pair<Integer>> winsOf(Pair<Player> players) {
        return score == null ? Optional.empty() : score.winsOf(players);
    }
}
