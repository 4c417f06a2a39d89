package battleship.record;

import battleship.record.format.Comments;
import battleship.record.format.RecordReader;
import battleship.record.format.TextFile;
import battleship.record.format.UnreadableFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Saves the current game after every change, and reports when saving fails or recovers. It is not thread-safe. */
public final class Autosave {
    /** The path shown in the error message when the user has no home folder. */
    private static final Path NO_HOME = Path.of("HOME");

    private final boolean enabled;
    private final @Nullable Path folder;
    private final @Nullable Path namedFile;
    private @Nullable GameFile file;
    /** The file of the game before this one in its match. */
    private @Nullable GameFile previous;

    /** The file that the latest resumed game was read from. */
    private @Nullable Path source;

    private boolean resumed;

    /** Whether the resumed file had no ship in it. The user may have written it by hand, so it is never deleted. */
    private boolean resumedWithoutShips;

    /** Whether the last attempt to save failed. */
    private boolean inOutage;

    private Autosave(boolean enabled, @Nullable Path folder, @Nullable Path namedFile) {
        this.enabled = enabled;
        this.folder = folder;
        this.namedFile = namedFile;
    }

    /** Saves each game to its own file, named by its date. With no folder, only a resumed game can be saved. */
    public static Autosave inFolder(@Nullable Path folder) {
        return new Autosave(true, folder, null);
    }

    /** Saves to that file, or to a numbered name beside it if the file exists. */
    public static Autosave toFile(Path file) {
        return new Autosave(true, null, file);
    }

    /** Can resume a game, but never writes. */
    public static Autosave off() {
        return new Autosave(false, null, null);
    }

    /** Reads a saved game, and goes on writing it to its own file unless another one was named. */
    public GameRecord resume(Path from) throws UnreadableFile {
        return resume(from, UnaryOperator.identity());
    }

    /**
     * Resumes a game, and lets the caller fill in what its record lacks. The additions are saved with the next move.
     */
    public GameRecord resume(Path from, UnaryOperator<GameRecord> completion) throws UnreadableFile {
        byte[] bytes = TextFile.bytes(from, RecordReader.MAX_BYTES);
        String text = TextFile.decode(bytes);
        GameRecord record = completion.apply(RecordReader.parse(text));
        Comments comments = Comments.in(text);
        boolean copied = namedFile != null && !isSameFile(from, namedFile);
        file = namedFile != null && copied
                ? new GameFile(namedFile, comments)
                : new GameFile(from, comments, bytes, record);
        source = from;

        resumed = true;
        resumedWithoutShips = !copied && !record.game().hasShip();
        return record;
    }

    /** The file of the present game, once it has been read or written. */
    public Optional<Path> file() {
        return file != null && file.wasReadOrWritten() ? Optional.of(file.path()) : Optional.empty();
    }

    /** The next save belongs to a new game, and gets a file of its own. */
    public void startGame() {
        startNextGameOfMatch();
        previous = null;
        source = null;
    }

    /** Like {@link #startGame}, but the new file goes beside the file of the game that has just ended. */
    public void startNextGameOfMatch() {
        previous = file;
        file = null;
        resumed = false;
        resumedWithoutShips = false;
    }

    /**
     * Brings the file up to date, and returns what the player must be told, if anything. A game that has not begun
     * leaves no file, unless the user wrote that file or added comments to it.
     */
    public Optional<SaveNews> save(GameRecord record) {

        if (!enabled || (file != null && file.holds(record))) {
            return Optional.empty();
        }
        if (!record.hasBegun() && !isUsersFile()) {
            deleteFile();
            return Optional.empty();
        }
        if (file == null) {
            file = newFile(record);
        }
        return file == null ? failed(NO_HOME, SaveNews.Cause.NO_FOLDER) : write(file, record);
    }

    /** Saves one last time, and returns the game's file if it is up to date. */
    public Optional<Path> saveOnLeaving(GameRecord record) {
        save(record);

        return file != null && record.hasBegun() && file.holds(record) ? Optional.of(file.path()) : Optional.empty();
    }

    /** Marks the game as given up. It stays in the list, but is not offered for resuming until it is played again. */
    public void discard() {
        if (enabled) {
            file().ifPresent(RecordMarks::giveUp);
        }
    }

    private @Nullable GameFile newFile(GameRecord record) {
        if (namedFile == null && previous != null && !isInFolder(previous.path())) {
            // The games of a match stay together, wherever it was resumed from.
            return new GameFile(previous.unnumbered(), Comments.NONE);
        }
        if (folder == null) {
            return namedFile == null ? null : new GameFile(namedFile, Comments.NONE);
        }
        DateTimeFormatter name = DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss'.txt'", Locale.ROOT)
                .withZone(ZoneOffset.UTC);
        Instant date = Objects.requireNonNullElseGet(record.date(), Instant::now);
        return new GameFile(folder.resolve(name.format(date)), Comments.NONE);
    }

    private Optional<SaveNews> write(GameFile target, GameRecord record) {
        Path expected = target.path();
        // The player has never seen the name of a new file in the games folder. A failure therefore names the folder,
        // and a change of name is not reported.
        Path folderOfNewFile = target.wasReadOrWritten() || resumed || !isInFolder(expected) ? null : folder;
        try {
            if (folder != null && isInFolder(expected)) {
                OwnerOnly.createFolder(folder);
            }
            target.write(record);
        } catch (IOException e) {
            return failed(Objects.requireNonNullElse(folderOfNewFile, expected), SaveNews.Cause.of(e));
        }
        if (record.game().isOver()) {
            RecordMarks.noteScore(target.path(), record.matchAfter());
            // With --save, a resumed match may have moved to another folder.
            RecordMarks.noteScore(Objects.requireNonNullElse(source, target.path()), record.matchAfter());
        }
        if (inOutage) {
            inOutage = false;
            return Optional.of(new SaveNews.Recovered(target.path()));
        }
        boolean moved = folderOfNewFile == null && !target.path().equals(expected);
        return moved ? Optional.of(new SaveNews.Moved(target.path())) : Optional.empty();
    }

    private Optional<SaveNews> failed(Path where, SaveNews.Cause cause) {
        boolean alreadyReported = inOutage;
        inOutage = true;
        return alreadyReported ? Optional.empty() : Optional.of(new SaveNews.Failed(where, cause));
    }

    private boolean isUsersFile() {
        return resumedWithoutShips || (file != null && file.wasReadOrWritten() && file.hasComments());
    }

    private void deleteFile() {
        try {
            if (file != null) {
                file.delete();
            }
            if (!resumed) {
                file = null;
            }
        } catch (IOException e) {
            // No move is at stake, and the next save tries again.
        }
    }

    private boolean isInFolder(Path path) {
        return folder != null && isSameFile(folder, path.toAbsolutePath().resolveSibling(""));
    }

    private static boolean isSameFile(Path one, Path other) {
        return one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }
}
