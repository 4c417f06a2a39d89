package battleship.record.library;

import battleship.game.Seed;
import battleship.record.format.UnreadableFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a folder held when it was read.
 *
 * @param games oldest first, so that a game keeps its number, its index plus one, as others are played
 * @param matchNumbers from 1, for the file of each game of a match
 */
public record GameList(List<SavedGame> games, List<GameList.Unreadable> unreadable, Map<Path, Integer> matchNumbers) {
    public record Unreadable(Path file, UnreadableFile cause) {}

    public GameList {
        games = List.copyOf(games);
        unreadable = List.copyOf(unreadable);
    }

    public GameList(List<SavedGame> games, List<GameList.Unreadable> unreadable) {
        this(games, unreadable, numberMatches(games));
    }

    private static Map<Path, Integer> numberMatches(List<SavedGame> games) {
        Map<Path, Integer> numbers = new HashMap<>();
        Map<Seed, SavedGame> byNextSeed = new HashMap<>();
        int matches = 0;
        for (SavedGame game : games) {
            if (game.match().isOn()) {
                SavedGame earlier = byNextSeed.remove(game.seed());
                Integer shared = earlier != null && game.follows(earlier) ? numbers.get(earlier.file()) : null;
                numbers.put(game.file(), shared == null ? ++matches : shared);
                byNextSeed.put(game.seed().nextInMatch(), game);
            }
        }
        return numbers;
    }

    public SavedGame game(int number) {
        return games.get(number - 1);
    }

    /** The games of that file's match, in order; none if it has no match. */
    List<SavedGame> matchOf(Path file) {
        Integer number = matchNumbers.get(file);
        return games.stream()
                .filter(game -> number != null && number.equals(matchNumbers.get(game.file())))
                .toList();
    }

    /** Whether there is more to play: in the game itself, or in a match that has no later game. */
    public boolean isUnfinished(SavedGame game) {
        return game.winner().isEmpty()
                || (game.match().goesOnAfter(game.winner())
                        && matchOf(game.file()).stream().noneMatch(other -> other.follows(game)));
    }
}
