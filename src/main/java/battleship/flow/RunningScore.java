package battleship.flow;

import battleship.game.Pair;
import battleship.game.Player;
import battleship.record.GameRecord;
import battleship.record.HeadToHead;
import battleship.record.SavedGame;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The score of two players since the program began, or since others last finished a game.
 *
 * @param games a set, so that an ending which is opened again adds nothing
 * @param latest their count, which every scene shows
 */
public record RunningScore(Set<SavedGame> games, @Nullable HeadToHead latest) {
    static final RunningScore NONE = new RunningScore(Set.of(), null);

    /** Nil for any other two players. */
    public Pair<Integer> between(Pair<Player> players) {
        return (latest != null && latest.players().equals(players) ? latest : HeadToHead.between(players, games))
                .wins();
    }

    RunningScore after(GameRecord finished) {
        Stream<SavedGame> earlier = games.stream().filter(game -> game.isBetween(finished.players()));
        Set<SavedGame> all =
                Stream.concat(earlier, Stream.of(SavedGame.unfiled(finished))).collect(Collectors.toUnmodifiableSet());
        return new RunningScore(all, HeadToHead.between(finished.players(), all));
    }
}
