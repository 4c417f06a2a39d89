package battleship.record;

import battleship.game.Pair;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * How a finished game compares with all the saved games.
 *
 * @param wins each player's wins against the other, including this game, by their sides in this game
 * @param personalBest present when a person has sunk the fleet with no hint, in fewer shots than ever before under
 *     these rules
 */
public record AllTime(Pair<Integer> wins, Optional<AllTime.PersonalBest> personalBest) {
    /** The new best, and the one that it beats unless this is their first such win. */
    public record PersonalBest(int shots, OptionalInt previous) {}

    static AllTime of(SavedGame game, List<SavedGame> others) {
        List<SavedGame> all = Stream.concat(Stream.of(game), others.stream())
                .filter(SavedGame::counts)
                .toList();
        return new AllTime(HeadToHead.between(game.players(), all).wins(), personalBest(game, others));
    }

    private static Optional<PersonalBest> personalBest(SavedGame game, List<SavedGame> others) {
        Competitor winner = winnerOf(game);
        if (!winner.player().isHuman() || game.shotsToWin().isEmpty()) {
            return Optional.empty();
        }
        int shots = game.shotsToWin().getAsInt();
        OptionalInt previous = others.stream()
                .filter(other -> other.counts()
                        && other.rules().equals(game.rules())
                        && winnerOf(other).equals(winner))
                .flatMapToInt(other -> other.shotsToWin().stream())
                .min();
        return shots < previous.orElse(Integer.MAX_VALUE)
                ? Optional.of(new PersonalBest(shots, previous))
                : Optional.empty();
    }

    private static Competitor winnerOf(SavedGame game) {
        return Competitor.of(game.players(), game.winner().orElseThrow());
    }
}
