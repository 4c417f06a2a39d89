package battleship.record.library;

import battleship.record.GameRecord;
import battleship.record.Progress;
import battleship.record.format.RecordReader;
import battleship.record.format.UnreadableFile;
import battleship.record.store.DiscardMark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The folder of saved games. A game is read again only once its file has changed. Thread-safe. */
public final class RecordFolder {
    private final @Nullable Path folder;
    private final Map<RecordFile, SavedGame> known = new ConcurrentHashMap<>();

    /** With no folder there are no games. */
    public RecordFolder(@Nullable Path folder) {
        this.folder = folder;
    }

    /** Returns at once. A later {@link #list} is spared the games that this has read by then. */
    public void readInBackground() {
        Thread reader = new Thread(this::list, "history");
        reader.setDaemon(true);
        reader.start();
    }

    /** The games as they are now. A missing folder has none; one that cannot be listed is itself unreadable. */
    public GameList list() {
        return list(Progress.NONE);
    }

    public GameList list(Progress progress) {
        List<RecordFile> files;
        try {
            files = files();
        } catch (IOException e) {
            return new GameList(
                    List.of(), List.of(new GameList.Unreadable(Objects.requireNonNull(folder), UnreadableFile.of(e))));
        }
        known.keySet().retainAll(new HashSet<>(files));
        List<SavedGame> games = new ArrayList<>();
        List<GameList.Unreadable> unreadable = new ArrayList<>();
        for (RecordFile file : files) {
            try {
                games.add(read(file));
            } catch (UnreadableFile e) {
                unreadable.add(new GameList.Unreadable(file.path(), e));
            }
            progress.reached(games.size() + unreadable.size(), files.size());
        }
        games.sort(Comparator.comparing(SavedGame::date).thenComparing(SavedGame::file, RecordFile.BY_NAME));
        unreadable.sort(Comparator.comparing(GameList.Unreadable::file));
        return new GameList(games, unreadable);
    }

    /** Deletes a file of the folder, and returns whether it is gone. Any other path is left alone. */
    public boolean delete(Path file) {
        if (folder == null
                || !folder.equals(file.getParent())
                || !RecordFile.hasRecordName(file)
                || Files.isDirectory(file)) {
            return false;
        }
        try {
            Files.deleteIfExists(file);
            DiscardMark.remove(file);
            LatestGames.forgetFinished(folder);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /** Counts the game once, whether it was saved or not. Empty if it is unfinished or had a practice aid. */
    public Optional<AllTime> allTimeAfter(GameRecord record) {
        SavedGame game = SavedGame.unfiled(record);
        if (!game.counts()) {
            return Optional.empty();
        }
        List<SavedGame> others = new ArrayList<>(list().games());
        others.stream()
                .filter(saved -> saved.shots().equals(game.shots()))
                .filter(saved -> saved.equals(SavedGame.of(saved.file(), saved.date(), record)))
                .findFirst()
                .ifPresent(others::remove);
        return Optional.of(AllTime.of(game, others));
    }

    /** That player's latest games that count and began before then, oldest first, from the files written last. Unreadable ones are passed over. */
    public List<GameRecord> latestOf(Competitor player, Instant before, int count, int filesSearched) {
        List<RecordFile> files;
        try {
            files = files();
        } catch (IOException e) {
            return List.of();
        }
        return files.stream()
                .limit(filesSearched)
                .flatMap(file -> gameOf(player, before, file).stream())
                .limit(count)
                .sorted(Comparator.comparing(GameRecord::date, Comparator.nullsFirst(Comparator.naturalOrder())))
                .toList();
    }

    private Optional<GameRecord> gameOf(Competitor player, Instant before, RecordFile file) {
        SavedGame seen = known.get(file);
        if (seen != null && player.sideAmong(seen.players()).isEmpty()) {
            return Optional.empty();
        }
        try {
            return RecordReader.readIf(
                            file.path(),
                            header -> player.sideAmong(header.players()).isPresent()
                                    && Objects.requireNonNullElse(header.date(), file.written())
                                            .isBefore(before))
                    .filter(record -> SavedGame.unfiled(record).counts());
        } catch (UnreadableFile e) {
            return Optional.empty();
        }
    }

    private List<RecordFile> files() throws IOException {
        return folder == null ? List.of() : RecordFile.newestFirst(folder);
    }

    /** A failure is not kept: a permission changes neither size nor time. */
    private SavedGame read(RecordFile file) throws UnreadableFile {
        SavedGame game = known.get(file);
        if (game == null) {
            game = SavedGame.of(file.path(), file.written(), RecordReader.read(file.path()));
            known.put(file, game);
        }
        return game;
    }
}
