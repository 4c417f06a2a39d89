package battleship.record;

import battleship.game.Match;
import battleship.game.Side;
import battleship.record.format.Fault;
import battleship.record.format.RecordReader;
import battleship.record.format.UnreadableFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The saved games: it lists them, finds what is unfinished, and finds the latest game of a match. Thread-safe. */
public final class GameLibrary {
    /** This many games can be listed within a heap of 64 MB. */
    public static final int MAX_FILES = 50_000;

    /** The welcome screen checks only this many files, so that years of finished games do not slow it down. */
    private static final int RECENT_FILES = 20;

    private final @Nullable Path folder;

    /** A cache, so that a game is read again only when its file has changed. */
    private final Map<RecordFile, SavedGame> known = new HashMap<>();

    private final Map<Object, Object> sharedParts = new HashMap<>();

    /** With no folder there are no games. */
    public GameLibrary(@Nullable Path folder) {
        this.folder = folder;
    }

    /** Starts filling the cache on another thread, so that a later {@link #list} is quicker. */
    public void readInBackground() {
        Thread reader = new Thread(this::list, "history");
        reader.setDaemon(true);
        reader.start();
    }

    public GameList list() {
        return list(Progress.NONE);
    }

    /** Lists the saved games. A missing folder has none. A folder that cannot be listed is reported as unreadable. */
    public GameList list(Progress progress) {
        if (folder == null) {
            return new GameList(List.of(), List.of());
        }
        try {
            List<RecordFile> files = RecordFile.newestFirst(folder, file -> true);
            return files.size() > MAX_FILES
                    ? refused(folder, new UnreadableFile(Fault.Plain.TOO_MANY_FILES))
                    : list(files, progress);
        } catch (IOException e) {
            return refused(folder, UnreadableFile.of(e));
        }
    }

    private static GameList refused(Path folder, UnreadableFile cause) {
        return new GameList(List.of(), List.of(new GameList.Unreadable(folder, cause)));
    }

    private GameList list(List<RecordFile> files, Progress progress) {
        List<SavedGame> games = new ArrayList<>();
        List<GameList.Unreadable> unreadable = new ArrayList<>();
        for (RecordFile file : files) {
            try {
                games.add(summary(file));
            } catch (UnreadableFile e) {
                unreadable.add(new GameList.Unreadable(file.path(), e));
            }
            progress.reached(games.size() + unreadable.size(), files.size());
        }
        games.sort(Comparator.comparing(SavedGame::date).thenComparing(SavedGame::file, RecordFile.BY_NAME));
        unreadable.sort(Comparator.comparing(GameList.Unreadable::file));
        return new GameList(games, unreadable);
    }

    /** A failure is not cached, because fixing a file's permissions changes neither its size nor its time. */
    private synchronized SavedGame summary(RecordFile file) throws UnreadableFile {
        SavedGame game = known.get(file);
        if (game == null) {
            game = SavedGame.of(file.path(), file.written(), RecordReader.read(file.path()))
                    .sharing(sharedParts);
            known.put(file, game);
        }
        return game;
    }

    /** The readable game that was written last. */
    public Optional<Path> latest() {
        return files().stream()
                .filter(file -> file.read().isPresent())
                .map(RecordFile::path)
                .findFirst();
    }

    /** The game or the match that was written last, among those that are unfinished and were not given up. */
    public Optional<SavedGame> latestUnfinished() {
        return unfinishedAmong(Integer.MAX_VALUE);
    }

    public Optional<SavedGame> recentUnfinished() {
        return unfinishedAmong(RECENT_FILES);
    }

    private Optional<SavedGame> unfinishedAmong(int newest) {
        List<RecordFile> files = files();
        Set<String> decided = new HashSet<>();
        // Finding the games of a match means opening every file, so it is done once, and only if it is needed.
        Map<String, List<RecordFile>> byMatch = new HashMap<>();
        for (RecordFile file : files.subList(0, Math.min(newest, files.size()))) {
            GameRecord record = file.read().orElse(null);
            if (record == null) {
                continue;
            }
            Match match = record.matchAfter();
            if (match.isOn() && match.isDecided()) {
                decided.add(match.id());
            }
            if (!record.canGoOn() || decided.contains(match.id()) || RecordMarks.isOutdated(file.path(), match)) {
                continue;
            }
            if (match.isOn() && byMatch.isEmpty()) {
                byMatch = files.stream().collect(Collectors.groupingBy(RecordFile::matchId));
            }
            Stream<SavedGame> related = match.isOn()
                    ? summaries(byMatch.getOrDefault(match.id(), List.of()).stream())
                    : copiesOf(file, record, files);
            Optional<SavedGame> offer = related.min(SavedGame.FURTHEST_FIRST)
                    .filter(game -> game.leavesMoreToPlay() && !RecordMarks.isGivenUp(game.file()));
            if (offer.isPresent()) {
                return offer;
            }
        }
        return Optional.empty();
    }

    private static Stream<SavedGame> copiesOf(RecordFile file, GameRecord record, List<RecordFile> files) {
        long id = SavedGame.unfiled(record).id();
        return summaries(files.stream().filter(file::mayBeCopyOf)).filter(game -> game.id() == id);
    }

    private static Stream<SavedGame> summaries(Stream<RecordFile> files) {
        return files.flatMap(
                file -> file.read().map(record -> SavedGame.of(file.path(), file.written(), record)).stream());
    }

    /** Opens a saved game to play on. Any game of a match leads to its latest, so that no game of it is played twice. */
    public GameRecord resume(Path file, Autosave autosave) throws UnreadableFile {
        GameRecord given = RecordReader.read(file);
        if (!given.match().isOn()) {
            return autosave.resume(file);
        }
        Map<SavedGame, GameRecord> games = gamesOfMatch(file, given);
        SavedGame latest = Collections.min(games.keySet(), SavedGame.FURTHEST_FIRST);
        if (RecordMarks.isOutdated(latest.file(), latest.match())) {
            throw new UnreadableFile(Fault.Plain.MATCH_WENT_ON);
        }
        return autosave.resume(latest.file(), record -> withEarlierResults(record, games.values()));
    }

    /** Whether another copy of the program has played on in the match since that game of it ended. */
    public boolean hasMovedOn(Path file, GameRecord finished) {
        return RecordMarks.isOutdated(file, finished.matchAfter())
                || gamesOfMatch(file, finished).values().stream()
                        .anyMatch(game -> game.match().game() > finished.match().game());
    }

    /** The games of a match may be in the folder of games, or beside the file under a name like its own. */
    private Map<SavedGame, GameRecord> gamesOfMatch(Path file, GameRecord given) {
        Map<SavedGame, GameRecord> games = new HashMap<>(Map.of(SavedGame.of(file, Instant.EPOCH, given), given));
        List<RecordFile> candidates = new ArrayList<>(files());
        candidates.addAll(filesIn(file.resolveSibling(""), other -> RecordFile.mayShareMatch(other, file)));
        for (RecordFile other : candidates) {
            other.readIf(header -> header.match().id().equals(given.match().id()))
                    .ifPresent(record -> games.put(SavedGame.of(other.path(), Instant.EPOCH, record), record));
        }
        return games;
    }

    /**
     * A record of version 2 does not list the earlier results of its match, so they are taken from the other records.
     */
    private static GameRecord withEarlierResults(GameRecord record, Collection<GameRecord> games) {
        Match match = record.match();
        Map<Integer, Match.Result> results = new TreeMap<>();
        Stream.concat(Stream.of(match), games.stream().map(GameRecord::matchAfter))
                .flatMap(known -> known.results().stream())
                .filter(result -> result.game() < match.game())
                .forEach(result -> results.putIfAbsent(result.game(), result));
        // If two copies of the program played the same game, the other copy's result may contradict this score.
        boolean fits = Stream.of(Side.values())
                .allMatch(side -> results.values().stream()
                                .filter(result -> result.winner() == side)
                                .count()
                        <= match.wins().get(side));
        return fits ? record.with(match.withResults(List.copyOf(results.values()))) : record;
    }

    /** Deletes a file of the folder, and returns whether it is gone. Any other path is left alone. */
    public boolean delete(Path file) {
        if (folder == null
                || !folder.equals(file.getParent())
                || !RecordFile.hasRecordName(file)
                || Files.isDirectory(file)) {
            return false;
        }
        // Note the score first, because a match played with an older release has no marks yet.
        RecordFile.unknown(file).read().ifPresent(record -> RecordMarks.noteScore(file, record.matchAfter()));
        try {
            Files.deleteIfExists(file);
            RecordMarks.clearGivenUp(file);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /**
     * Compares a finished game with the saved ones. It is counted once, whether it was saved or not. The result is
     * empty if the game is unfinished or had a practice aid, or if there are too many files to list.
     */
    public Optional<AllTime> allTimeAfter(GameRecord record) {
        SavedGame game = SavedGame.unfiled(record);
        if (!game.counts()) {
            return Optional.empty();
        }
        GameList list = list();
        List<SavedGame> others = list.withoutCopies().stream()
                .filter(other -> other.id() != game.id())
                .toList();
        return list.isTooLong() ? Optional.empty() : Optional.of(AllTime.of(game, others));
    }

    /**
     * The player's latest games that {@link SavedGame#counts count} and began before that time, oldest first. Only the
     * {@code filesSearched} newest files are searched.
     */
    public List<GameRecord> latestOf(Competitor player, Instant before, int count, int filesSearched) {
        Set<Long> seen = new HashSet<>();
        return files().stream()
                .limit(filesSearched)
                .flatMap(file -> file
                        .readIf(header -> player.sideAmong(header.players()).isPresent()
                                && Objects.requireNonNullElse(header.date(), file.written())
                                        .isBefore(before))
                        .stream())
                .filter(record -> {
                    SavedGame game = SavedGame.unfiled(record);
                    return game.counts() && seen.add(game.id());
                })
                .limit(count)
                .sorted(Comparator.comparing(GameRecord::date, Comparator.nullsFirst(Comparator.naturalOrder())))
                .toList();
    }

    private List<RecordFile> files() {
        return folder == null ? List.of() : filesIn(folder, file -> true);
    }

    private static List<RecordFile> filesIn(Path folder, Predicate<Path> wanted) {
        try {
            return RecordFile.newestFirst(folder, wanted);
        } catch (IOException e) {
            return List.of();
        }
    }
}
