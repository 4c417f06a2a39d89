package battleship.record;

import battleship.record.format.Fault;
import battleship.record.format.UnreadableFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;

/** What the folder of games held when it was read. */
public final class GameList {
    public record Unreadable(Path file, UnreadableFile cause) {}

    private final List<SavedGame> games;
    private final List<Unreadable> unreadable;
    private final Map<Long, SavedGame> originals = new HashMap<>();
    private final Map<String, SavedGame> latestOfMatch = new HashMap<>();
    private final Map<String, Integer> matchNumbers = new HashMap<>();

    public GameList(List<SavedGame> games, List<Unreadable> unreadable) {
        this.games = List.copyOf(games);
        this.unreadable = List.copyOf(unreadable);
        BinaryOperator<SavedGame> furthest = BinaryOperator.minBy(SavedGame.FURTHEST_FIRST);
        for (SavedGame game : games) {
            originals.merge(game.id(), game, furthest);
            if (game.match().isOn()) {
                latestOfMatch.merge(game.match().id(), game, furthest);
                matchNumbers.putIfAbsent(game.match().id(), matchNumbers.size() + 1);
            }
        }
    }

    /** The games, oldest first. A game's number is its index plus one, so it does not change as more are played. */
    public List<SavedGame> games() {
        return games;
    }

    public List<Unreadable> unreadable() {
        return unreadable;
    }

    /** Whether the folder has too many files to be listed. It is then the one unreadable entry. */
    public boolean isTooLong() {
        return unreadable.stream().anyMatch(bad -> bad.cause().fault() == Fault.Plain.TOO_MANY_FILES);
    }

    public SavedGame game(int number) {
        return games.get(number - 1);
    }

    /** The games without duplicates. Scores and personal bests are counted over these. */
    public List<SavedGame> withoutCopies() {
        return games.stream().filter(game -> !isCopy(game)).toList();
    }

    /** Whether another file holds the same game, played at least as far. */
    public boolean isCopy(SavedGame game) {
        return !game.equals(originals.get(game.id()));
    }

    public boolean hasMatches() {
        return !matchNumbers.isEmpty();
    }

    /** Matches are numbered from 1, in the order of their first games. A single game has 0. */
    public int matchNumber(SavedGame game) {
        return matchNumbers.getOrDefault(game.match().id(), 0);
    }

    /** Whether this is the file from which an unfinished game or match should be resumed. */
    public boolean isUnfinished(SavedGame game) {
        boolean isLatest =
                game.match().isOn() ? game.equals(latestOfMatch.get(game.match().id())) : !isCopy(game);
        return isLatest && game.leavesMoreToPlay();
    }
}
