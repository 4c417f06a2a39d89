package battleship.record.library;

import battleship.record.GameRecord;
import battleship.record.format.UnreadableFile;
import battleship.record.store.Autosave;
import java.nio.file.Path;
import java.util.List;

/**
 * A saved game to go on with.
 *
 * @param earlier the games of its match before it, as far as its folder holds them
 */
public record ResumedGame(GameRecord record, List<SavedGame> earlier) {
    /** Any game of a match leads to its latest, so that no game of it is played twice. */
    public static ResumedGame read(Path file, Autosave autosave) throws UnreadableFile {
        GameRecord record = autosave.resume(file);
        Path whole = file.toAbsolutePath();
        List<SavedGame> games = record.match().isOn()
                ? new RecordFolder(whole.getParent()).list().matchOf(whole)
                : List.of();
        if (games.isEmpty()) {
            return new ResumedGame(record, games);
        }
        Path latest = games.get(games.size() - 1).file();
        return new ResumedGame(
                latest.equals(whole) ? record : autosave.resume(latest), games.subList(0, games.size() - 1));
    }
}
