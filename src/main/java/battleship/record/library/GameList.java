package battleship.record.library;

import battleship.record.format.UnreadableFile;
import java.nio.file.Path;
import java.util.List;

/**
 * What a folder held when it was read.
 *
 * @param games oldest first, so that a game keeps its number, its index plus one, as others are played
 */
public record GameList(List<SavedGame> games, List<GameList.Unreadable> unreadable) {
    public record Unreadable(Path file, UnreadableFile cause) {}

    public GameList {
        games = List.copyOf(games);
        unreadable = List.copyOf(unreadable);
    }
}
